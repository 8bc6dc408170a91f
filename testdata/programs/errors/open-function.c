void f() { if (1) {
}
int main() {} // want gcc: plain.open-brace // want page: plain.open-function

// want verdict.compile-error
