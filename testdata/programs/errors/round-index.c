int a[4];
int main() { return a(1); } // want plain.not-a-function

// want verdict.compile-error
