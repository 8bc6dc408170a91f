#include <stdio.h>
int main() { printf("a"\n); } // want plain.stray

// want verdict.compile-error
