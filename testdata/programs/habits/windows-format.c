#include <stdio.h>
long long map[4][4];

void slide(void) {
    int c, r;
    for (c = 0; c < 4; c++) {
        long long t[4] = {0, 0, 0, 0};
        int k = 0, open = 0;
        for (r = 3; r >= 0; r--) {
            if (!map[r][c]) continue;
            if (open && t[k - 1] == map[r][c]) { t[k - 1] *= 2; open = 0; }
            else { t[k++] = map[r][c]; open = 1; }
        }
        for (r = 0; r < 4; r++) map[3 - r][c] = t[r];
    }
}
int main(void) {
    int n, i, j;

    scanf("%d", &n);
    for (i = 0; i < 16; i++) scanf("%I64d", &map[i / 4][i % 4]); // want remark.windows-format; edit; advice.numbers-right; spacing.leading-space; advice.format
    while (n-- > 0) slide();
    for (j = 0; j < 4; j++) {
        int z = 0;
        for (i = 0; i < 4; i++) z += map[i][j] == 0;
        printf("%I64d ", (long long)z);
    }
    printf("\n");

    return 0;
}

// want verdict.presentation-error
// want unknown(reads, prints)
