int main() { int x = 1; return 2x; } // want plain.number

// want verdict.compile-error
