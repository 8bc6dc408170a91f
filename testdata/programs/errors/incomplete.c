int main() { struct board b; } // want plain.incomplete

// want verdict.compile-error
