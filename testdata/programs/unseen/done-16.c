#include <stdio.h>

int main() {
    int n;
    int before[4][4], after[4][4];
    scanf("%d", &n);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &before[r][c]);

    for (int turn = 0; turn < n; turn++) { // fault
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 4; c++)
                after[r][c] = 0;

        for (int c = 0; c < 4; c++) {
            int top = 4, canMerge = 0;
            for (int r = 3; r >= 0; r--) {
                if (before[r][c] == 0) {
                    continue;
                } else if (canMerge == 1 && after[top][c] == before[r][c]) {
                    after[top][c] *= 2;
                    canMerge = 0;
                } else {
                    top--;
                    after[top][c] = before[r][c];
                    canMerge = 1;
                }
            }
        } // fault
    } // fault

    for (int c = 0; c < 4; c++) {
        int count = 0;
        for (int r = 0; r < 4; r++)
            if (after[r][c] == 0)
                count++;
        printf("%d ", count);
    }
    printf("\n");
    return 0;
}
// fault in slides: the result is never copied back into before, so every slide starts from the original board.
