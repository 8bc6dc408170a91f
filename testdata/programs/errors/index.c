int a[4];
int main() { float i = 0; return a[i]; } // want plain.index

// want verdict.compile-error
