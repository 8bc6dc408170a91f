int main() { int a } // want gcc: error // want page: plain.semicolon

// want verdict.compile-error
