#include <stdio.h>
int main() { char s[9]; gets(s); } // want plain.gets

// want verdict.compile-error
