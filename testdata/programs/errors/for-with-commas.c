int i; int main() { for (i = 0, i < 4, i++) {} } // want gcc: plain.semicolon // want page: plain.for

// want verdict.compile-error
