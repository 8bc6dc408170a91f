#include <stdio.h>
printf("%d", 1); // want plain.outside-function
int main() {}

// want verdict.compile-error
