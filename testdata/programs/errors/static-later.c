int main() { f(); }
static void f(void) {} // want plain.conflicting(f)

// want verdict.compile-error
