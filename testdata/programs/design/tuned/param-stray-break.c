#include <stdio.h>

void gravity(int b[][4], int col) {
    int r, w = 3;
    for (r = 3; r >= 0; r--) {
        if (b[r][col] != 0) {
            int v = b[r][col];
            b[r][col] = 0;
            b[w][col] = v;
            w--;
        }
    }
}

void join(int b[][4], int col) {
    int r;
    for (r = 3; r > 0; r--) {
        if (b[r][col] != 0 && b[r][col] == b[r-1][col]) { // want blame
            b[r][col] *= 2;
            b[r-1][col] = 0;
            break; // want cause.undone.skipped(1, 2, 4, 18); edit; fix.extra.jump(21); fix.enough // fault
        }
    }
}

int main() {
    int board[4][4];
    int n, i, j;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &board[i][j]);
    for (i = 0; i < n; i++) {
        for (j = 0; j < 4; j++) {
            gravity(board, j);
            join(board, j);
            gravity(board, j);
        }
    }
    for (j = 0; j < 4; j++) {
        int empty = 0;
        for (i = 0; i < 4; i++)
            if (board[i][j] == 0)
                empty++;
        printf("%d ", empty);
    }
    printf("\n");
    return 0;
}

// A break ends the merge loop after the first pair, so a second pair in the column is missed.

// want verdict.wrong-answer; mistake.one-merge
// want work-on(merges); fails(merges)
