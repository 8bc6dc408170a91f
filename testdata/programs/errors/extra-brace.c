int main() { } } // want plain.extra-brace

// want verdict.compile-error
