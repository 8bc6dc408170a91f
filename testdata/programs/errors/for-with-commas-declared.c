int main() { for (int i = 0, i < 4, i++) {} } // want gcc: error // want page: plain.redefined(i)

// want verdict.compile-error
