void f(void) {}
int main() { int a = f(); } // want plain.void

// want verdict.compile-error
