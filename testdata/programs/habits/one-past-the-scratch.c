#include <stdio.h>

int a[4][4];

void slide(void) {
    for (int c = 0; c < 4; c++) {
        static int t[4];
        for (int r = 0; r <= 4; r++) t[r] = 0; // want fix.loop.one-too-far(8); cause.luck; edit // want gcc: stray.index(4, 3) // want page: stray.write-index(t, 4)
        int k = 0, open = 0;
        for (int r = 3; r >= 0; r--) {
            if (a[r][c] == 0) continue;
            if (open && t[k - 1] == a[r][c]) t[k - 1] *= 2, open = 0;
            else t[k++] = a[r][c], open = 1;
        }
        for (int r = 0; r < 4; r++) a[3 - r][c] = t[r];
    }
}

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < 16; i++) scanf("%d", &a[i / 4][i % 4]);
    while (n--) slide();
    for (int c = 0; c < 4; c++) {
        int z = 0;
        for (int r = 0; r < 4; r++) z += a[r][c] == 0;
        printf("%d ", z);
    }
    printf("\n");
    return 0;
}

// want verdict.no-verdict
// want unknown(falls, merges)
