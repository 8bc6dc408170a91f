int main() { int a[4]; a[0][0] = 1; } // want plain.not-an-array

// want verdict.compile-error
