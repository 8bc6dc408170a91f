/* What gcc -std=c99 only warns about: no header, no prototypes, implicit int. */
int b[4][4];

main() { // want page: warning(-Wimplicit-int)
    int n, i, j;
    while (scanf("%d", &n) == 1) { // want page: warning(-Wimplicit-function-declaration)
        for (i = 0; i < 16; i++) scanf("%d", &b[i / 4][i % 4]);
        while (n--)
            for (j = 0; j < 4; j++) {
                bubble(j);
                for (i = 3; i; i--)
                    if (b[i][j] == b[i - 1][j]) b[i][j] <<= 1, b[i - 1][j] = 0;
            }
        for (j = 0; j < 4; j++) printf("%d ", spaces(j, 3)); // want page: warning(-Wimplicit-function-declaration)
        putchar('\n'); // want page: warning(-Wimplicit-function-declaration)
    }
}

void bubble(int j) {
    int pass, i;
    for (pass = 0; pass < 3; pass++)
        for (i = 0; i < 3; i++)
            if (!b[i + 1][j]) b[i + 1][j] = b[i][j], b[i][j] = 0;
}

spaces(int j, int i) { return i < 0 ? 0 : !b[i][j] + spaces(j, i - 1); } // want page: warning(-Wimplicit-int)

// want verdict.accepted
