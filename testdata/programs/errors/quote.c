#include <stdio.h>
int main() { printf("%d, 1); // want plain.quote
}

// want verdict.compile-error
