int main() { if (1) } int a = b; } // want plain.extra-brace

// want verdict.compile-error
