// stage none
#include <stdio.h>
#include <stdbool.h>

// stage falls merges
void slideDown(int board[4][4]) {
    for (int col = 0; col < 4; col++) {
        // stage merges
        bool merged[4] = {false, false, false, false};
        // stage falls merges
        for (int row = 2; row >= 0; row--) {
            if (board[row][col] == 0) {
                continue;
            }
            int pos = row;
            // stage falls
            while (pos < 3 && board[pos + 1][col] == 0) {
                board[pos + 1][col] = board[pos][col];
                board[pos][col] = 0;
                pos++;
            }
            // stage merges
            if (pos < 3 && !merged[pos + 1] && board[pos + 1][col] == board[pos][col]) {
                board[pos + 1][col] *= 2;
                board[pos][col] = 0;
                merged[pos + 1] = true;
            }
        // stage falls merges
        }
    }
}

// stage counts
int countSpaces(int board[4][4], int col) {
    int total = 0;
    for (int row = 0; row < 4; row++) {
        total += (board[row][col] == 0);
    }
    return total;
}

// stage none
int main(void) {
    // stage reads
    int times;
    int board[4][4];
    scanf("%d", &times);
    for (int row = 0; row < 4; row++) {
        for (int col = 0; col < 4; col++) {
            scanf("%d", &board[row][col]);
        }
    }
    // stage slides
    for (int t = 0; t < times; t++) {
        // stage slides falls merges
        slideDown(board);
    // stage slides
    }
    // stage counts prints
    for (int col = 0; col < 4; col++) {
        printf("%d ", countSpaces(board, col));
    }
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
