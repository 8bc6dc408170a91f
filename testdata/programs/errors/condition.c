int main() {
    int a = 1;
    if a > 0 a = 2; // want plain.condition
}

// want verdict.compile-error
