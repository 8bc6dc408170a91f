#define W 4; // want gcc: plain.bracket(])
int a[W]; // want page: plain.extra-semicolon

// want verdict.compile-error
