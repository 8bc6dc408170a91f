// stage none
#include <stdio.h>

// stage reads
int board[4][4];

// stage falls
void drop(void) {
    for (int c = 0; c < 4; c++) {
        int bottom = 3;
        for (int r = 3; r >= 0; r--) {
            if (board[r][c] != 0) {
                int tile = board[r][c];
                board[r][c] = 0;
                board[bottom][c] = tile;
                bottom--;
            }
        }
    }
}

// stage merges
void merge(void) {
    for (int c = 0; c < 4; c++) {
        for (int r = 3; r >= 1; r--) {
            if (board[r][c] != 0 && board[r][c] == board[r - 1][c]) {
                board[r][c] *= 2;
                board[r - 1][c] = 0;
            }
        }
    }
}

// stage counts
int spaces(int c) {
    int total = 0;
    for (int r = 0; r < 4; r++) {
        if (board[r][c] == 0) {
            total++;
        }
    }
    return total;
}

// stage none
int main(void) {
    // stage reads
    int n;
    scanf("%d", &n);
    for (int r = 0; r < 4; r++) {
        for (int c = 0; c < 4; c++) {
            scanf("%d", &board[r][c]);
        }
    }
    // stage slides
    for (int i = 0; i < n; i++) {
        // stage falls
        drop();
        // stage merges
        merge();
        // stage falls merges
        drop();
        // stage slides
    }
    // stage counts prints
    for (int c = 0; c < 4; c++) {
        printf("%d ", spaces(c));
    }
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
