void f() { return 1; } // want plain.return
int main() {}

// want verdict.compile-error
