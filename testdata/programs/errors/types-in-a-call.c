void f(int a) {}
int main() { int a = 0; f(int a); } // want plain.expression

// want verdict.compile-error
