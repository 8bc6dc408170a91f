int main() { return cout; } // want plain.needs-header(cout, iostream)

// want verdict.compile-error
