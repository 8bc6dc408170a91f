int f(int a) { return a; }
int main() { f(1)); } // want plain.extra-bracket

// want verdict.compile-error
