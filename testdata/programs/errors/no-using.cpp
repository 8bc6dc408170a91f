#include <iostream>
int main() { cout << 1; } // want plain.std(cout)

// want verdict.compile-error
