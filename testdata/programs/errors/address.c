#include <stdio.h>
int main() { int n; scanf("%d", &(n + 1)); } // want plain.pointer

// want verdict.compile-error
