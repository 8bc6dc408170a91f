int main() { const int n = 4; int a[n][n] = {0}; } // want gcc: plain.array-initialised // want page: plain.not-constant

// want verdict.compile-error
