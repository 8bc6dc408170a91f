int main() { int a; if (a + 1 = 2) return 1; } // want plain.not-assignable

// want verdict.compile-error
