int main() { int a; int a; } // want plain.redefined(a)

// want verdict.compile-error
