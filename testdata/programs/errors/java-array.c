int main() { int[] a; } // want gcc: plain.name // want page: plain.array-size

// want verdict.compile-error
