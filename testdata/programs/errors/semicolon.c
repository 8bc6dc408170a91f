int main() { int a } // want plain.semicolon

// want verdict.compile-error
