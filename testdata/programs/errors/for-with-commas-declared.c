int main() { for (int i = 0, i < 4, i++) {} } // want plain.for

// want verdict.compile-error
