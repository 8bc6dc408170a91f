#inlcude <stdio.h> // want plain.directive
int main() {}

// want verdict.compile-error
