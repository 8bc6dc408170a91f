int main() {
    do {} until (1); // want plain.do
}

// want verdict.compile-error
