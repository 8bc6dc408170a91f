#include <stdio.h>

int a[4][4];

void slide(void) {
    for (int c = 0; c < 4; c++) {
        int t[4] = {0}, k = 0, open = 0;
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
    while (!feof(stdin)) { // want blame
    n = 0;
    scanf("%d", &n);
    for (int i = 0; i < 16; i++) scanf("%d", &a[i / 4][i % 4]);
    while (n--) slide();
    for (int c = 0; c < 4; c++) { // want fix.inside.loop(24, 19); fix.goes-after; fix.also.the-rest; fix.enough; advice.number-count; edit
        int z = 0;
        for (int r = 0; r < 4; r++) z += a[r][c] == 0;
        printf("%d ", z);
    }
    printf("\n");
    }
    return 0;
}

// want verdict.wrong-answer
// want work-on(prints); fails(prints)
