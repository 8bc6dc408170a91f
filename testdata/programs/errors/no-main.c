int x;

// want verdict.compile-error; remark.no-main
