#include <stdio.h>

int main(void) {
    int times, board[4][4];
    scanf("%d", &times);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &board[r][c]);

    for (int c = 0; c < 4; c++) {
        int len = 0;
        for (int t = 0; t < times; t++) {
            int st[4] = {0};
            int can = 0;
            len = 0;
            for (int r = 3; r >= 0; r--) {
                int now = board[r][c];
                if (now == 0)
                    continue;
                if (can == 1 && st[len - 1] == now) { // fault
                    st[len - 1] = now + now; // want cause.merge.twice(1, 21, 4, 2); edit; fix.not-set(can); fix.belongs.after(21); fix.enough // fault
                } else {
                    st[len] = now;
                    len++;
                    can = 1;
                }
            }
            for (int r = 0; r < 4; r++)
                board[3 - r][c] = st[r];
        }
        int space = 0;
        for (int r = 0; r < 4; r++)
            if (board[r][c] == 0)
                space++;
        printf("%d ", space);
    }
    printf("\n");
    return 0;
}

// The flag stays set after a merge, so the new tile can combine again in the same slide.

// want verdict.wrong-answer; mistake.merges-twice-up
// want work-on(merges); fails(merges)
