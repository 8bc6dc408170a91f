void f(int n, int a[n][n]) {} // want plain.not-constant
int main() {}

// want verdict.compile-error
