Int f(void); // want plain.unknown-type(Int)

// want verdict.compile-error
