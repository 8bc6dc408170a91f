int main() { const int n = 1; n--; } // want plain.const

// want verdict.compile-error
