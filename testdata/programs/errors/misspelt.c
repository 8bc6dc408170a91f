int main() { int total = 0; return totl; } // want plain.undeclared(totl)

// want verdict.compile-error
