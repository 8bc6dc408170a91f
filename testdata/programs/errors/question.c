int main() { int a = 1; return a ? 1; } // want plain.expected(:)

// want verdict.compile-error
