int 2a; // want gcc: plain.number // want page: plain.name

// want verdict.compile-error
