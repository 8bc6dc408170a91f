int main() { if (1 { } } // want plain.bracket())

// want verdict.compile-error
