int main() { int a, double; } // want plain.name

// want verdict.compile-error
