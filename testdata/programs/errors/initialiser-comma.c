int a[2] = {1 2}; // want plain.bracket(})
int main() {}

// want verdict.compile-error
