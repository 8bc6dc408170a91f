int main() { bool b = 0; } // want plain.needs-header(bool, stdbool.h)

// want verdict.compile-error
