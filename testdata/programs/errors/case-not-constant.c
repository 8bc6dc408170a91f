int main() { int a; switch (a) { case a: ; } } // want error

// want verdict.compile-error
