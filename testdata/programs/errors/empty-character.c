int main() { char c = ''; } // want plain.empty-character

// want verdict.compile-error
