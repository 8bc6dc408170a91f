#include <stdio.h>
int map[4][4];

void slide(void) {
    int c, r;
    for (c = 0; c < 4; c++) {
        int t[4] = {0, 0, 0, 0};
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
    char *out = "0 ";
    scanf("%d", &n);
    for (i = 0; i < 16; i++) scanf("%d", &map[i / 4][i % 4]);
    while (n-- > 0) slide();
    for (j = 0; j < 4; j++) {
        int z = 0;
        for (i = 0; i < 4; i++) z += map[i][j] == 0;
        out[0] = '0' + z; printf("%s", out); // want cause.crash.values(z = 4); edit // want page: crash.constant // want gcc: crash.memory
    }
    printf("\n");

    return 0;
}

// want verdict.runtime-error
// want work-on(prints); fails(prints); unknown(counts, falls, merges, slides)
