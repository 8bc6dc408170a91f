int n = 4;
int a[n]; // want plain.not-constant
int main() {}

// want verdict.compile-error
