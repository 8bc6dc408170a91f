void f(int a, 4) {} // want plain.function-head
int main() {}

// want verdict.compile-error
