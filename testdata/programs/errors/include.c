#include stdio.h // want plain.include
int main() {}

// want verdict.compile-error
