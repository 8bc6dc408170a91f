int main() {
    int a = 1;
    if (a) a = 2; a = 3;
    else a = 4; // want plain.else
}

// want verdict.compile-error
