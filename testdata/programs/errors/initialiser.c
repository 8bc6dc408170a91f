int main() { int a[4] = 0; } // want plain.initialiser

// want verdict.compile-error
