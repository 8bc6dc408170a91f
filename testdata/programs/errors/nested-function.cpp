int main() {
    void f() {} // want plain.nested-function
}

// want verdict.compile-error
