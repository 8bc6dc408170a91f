void f();{} // want plain.outside-function

// want verdict.compile-error
