void f(int a[4][4]) {}
int main() { int a[5][5]; f(a); } // want gcc: plain.types // want page: plain.no-match

// want verdict.compile-error
