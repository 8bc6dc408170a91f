int main() { return cout; } // want plain.undeclared(cout)

// want verdict.compile-error
