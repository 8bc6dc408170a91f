int f(int); int main() { f(); } // want plain.arguments

// want verdict.compile-error
