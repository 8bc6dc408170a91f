#include <iostream>
int main() { int n; std::cin << n; } // want plain.stream

// want verdict.compile-error
