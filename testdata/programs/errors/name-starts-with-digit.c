int 2a; // want error

// want verdict.compile-error
