int a[4];
int main() { return a.length; } // want plain.member

// want verdict.compile-error
