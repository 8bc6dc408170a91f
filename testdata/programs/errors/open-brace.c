int main() { if (1) { } // want plain.open-brace

// want verdict.compile-error
