int f(int); void f(int a) {} // want plain.conflicting(f)

// want verdict.compile-error
