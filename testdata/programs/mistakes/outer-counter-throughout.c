#include <stdio.h>

int grid[4][4];

void collapse() {
    int i, col, j;
    for (col = 0; col < 4; col++) {
        for (i = 1; i < 4; i++) {
            if (grid[i][col] == 0) {
                j = i;
                while (j > 0) {
                    grid[i][col] = grid[i - 1][col]; // want fix.variable(12, i); fix.again-below; fix.enough; cause.lost.overwritten(1, 12, 2, 2, 0); edit
                    grid[i - 1][col] = 0;
                    j--;
                }
            }
        }
    }
}

void combine() {
    int i, col;
    for (col = 0; col < 4; col++) {
        for (i = 2; i >= 0; i--) {
            if (grid[i][col] == grid[i + 1][col]) {
                grid[i + 1][col] = grid[i + 1][col] + grid[i][col];
                grid[i][col] = 0;
            }
        }
    }
}

void slide() {
    collapse();
    combine();
    collapse();
}

void output() {
    int i, col, zero;
    for (col = 0; col < 4; col++) {
        zero = 4;
        for (i = 0; i < 4; i++) {
            if (grid[i][col] != 0) {
                zero--;
            }
        }
        printf("%d ", zero);
    }
    printf("\n");
}

int main(void) {
    int N, turn;
    int i, col;
    scanf("%d", &N);
    for (i = 0; i < 4; i++) {
        for (col = 0; col < 4; col++) {
            scanf("%d", &grid[i][col]);
        }
    }
    for (turn = 0; turn < N; turn++) {
        slide();
    }
    output();
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
