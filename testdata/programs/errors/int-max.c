#include <stdio.h>
int main() { return INT_MAX; } // want plain.needs-header(INT_MAX, limits.h)

// want verdict.compile-error
