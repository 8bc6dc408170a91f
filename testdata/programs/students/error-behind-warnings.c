int main() {
    int n, map[4][4];
    scanf("%d", n); // want remark.no-ampersand
    scanf("%d", map[0][0]); // want remark.no-ampersand
    printf("%d ", map[0]);
    return 0 // want plain.semicolon
}

// want verdict.compile-error
