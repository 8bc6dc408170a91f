// main.c

// want verdict.compile-error; remark.empty
