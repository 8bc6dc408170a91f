int main() { int a = 1; return a => 0; } // want plain.comparison-sign

// want verdict.compile-error
