void f(int a[][]) {} // want plain.array-size
int main() {}

// want verdict.compile-error
