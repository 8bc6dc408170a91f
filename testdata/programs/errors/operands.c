#include <stdio.h>
int main() { int n; scanf("%d" &n); } // want plain.operands

// want verdict.compile-error
