#include <iostream>
int main() { int a[2] = {}; std::sort(a, a + 2); } // want plain.needs-header(sort, algorithm)

// want verdict.compile-error
