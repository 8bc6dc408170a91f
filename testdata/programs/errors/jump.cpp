int main() {
    goto end; // want page: plain.jump
    int a = 1;
end: return 0; // want gcc: plain.jump
}

// want verdict.compile-error
