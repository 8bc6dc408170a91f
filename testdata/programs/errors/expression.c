int main() { int a = 1 + ; } // want plain.expression

// want verdict.compile-error
