struct s { int v; } x;
int main() { int a = x; } // want plain.types

// want verdict.compile-error
