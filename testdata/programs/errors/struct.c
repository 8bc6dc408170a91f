struct cell { int v; };
cell c; // want plain.struct(cell)
int main() {}

// want verdict.compile-error
