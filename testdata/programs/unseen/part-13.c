#include <stdio.h>
#define EMPTY 0

int f[4][4];

int main() {
    int n;
    scanf("%d", &n);
    for (int k = 0; k < 16; k++)
        scanf("%d", &f[k / 4][k % 4]);

    for (int c = 0; c < 4; c++) {
        for (int r = 2; r >= 0; r--) {
            int p = r;
            while (p < 3 && f[p + 1][c] == EMPTY) {
                f[p][c] = f[p + 1][c]; // fault
                f[p + 1][c] = f[p][c]; // fault
                p++;
            }
        }
    }

    // next: add equal tiles, repeat n times

    for (int c = 0; c < 4; c++) {
        int free_cells = 0;
        for (int r = 0; r < 4; r++)
            if (f[r][c] == EMPTY) free_cells++;
        printf("%d ", free_cells);
    }
    printf("\n");
    return 0;
}
// fault in falls: the two cells are swapped without a temporary, so the falling tile is lost.
