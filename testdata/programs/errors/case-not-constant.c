int main() { int a; switch (a) { case a: ; } } // want plain.case

// want verdict.compile-error
