#include <stdio.h>

int a[4][4];

void slide(void) {
    for (int c = 0; c < 4; c++) {
        int t[4] = {0}, k = 0, open = 0;
        for (int r = 3; r >= 0; r--) {
            if (0 < a[r][c] < 2) continue; // want remark.chained-comparison; edit; cause.lost.overwritten(1, 13, 2, 3, 0)
            if (open && t[k - 1] == a[r][c]) t[k - 1] *= 2, open = 0;
            else t[k++] = a[r][c], open = 1;
        }
        for (int r = 0; r < 4; r++) a[3 - r][c] = t[r]; // want blame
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

// want verdict.wrong-answer
// want unknown(falls, merges, slides)
