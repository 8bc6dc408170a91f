void main() {} // want remark.void-main; plain.main

// want verdict.compile-error
