// Style: long camelCase names, prototypes first, each column copied through two small buffers.
// stage none
#include <stdio.h>
#include <stdlib.h>

#define SIZE 4

// stage falls merges
void slideColumn(int board[SIZE][SIZE], int col);
// stage counts
int countSpaces(int board[SIZE][SIZE], int col);

// stage none
int main() {
    // stage reads
    int board[SIZE][SIZE];
    int slideTimes;

    scanf("%d", &slideTimes);
    for (int row = 0; row < SIZE; row++) {
        for (int col = 0; col < SIZE; col++) {
            scanf("%d", &board[row][col]);
        }
    }

    // stage slides
    for (int turn = 1; turn <= slideTimes; turn++) {
        // stage falls merges
        for (int col = 0; col < SIZE; col++) {
            // stage slides falls merges
            slideColumn(board, col);
        // stage falls merges
        }
    // stage slides
    }

    // stage counts prints
    for (int col = 0; col < SIZE; col++) {
        printf("%d ", countSpaces(board, col));
    }
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// stage falls merges
void slideColumn(int board[SIZE][SIZE], int col) {
    // stage falls
    int tiles[SIZE];
    int tileCount = 0;
    for (int row = SIZE - 1; row >= 0; row--) {
        if (board[row][col] > 0) {
            tiles[tileCount] = board[row][col];
            tileCount++;
        }
    }

    // stage falls merges
    int result[SIZE] = {0, 0, 0, 0};
    int resultCount = 0;
    int index = 0;
    while (index < tileCount) {
        // stage merges
        if (index + 1 < tileCount && tiles[index] == tiles[index + 1]) {
            result[resultCount] = 2 * tiles[index];
            resultCount++;
            index += 2;
            continue;
        }
        // stage falls merges
        result[resultCount] = tiles[index];
        resultCount++;
        index++;
    }

    for (int row = 0; row < SIZE; row++) {
        board[SIZE - 1 - row][col] = result[row];
    }
}

// stage counts
int countSpaces(int board[SIZE][SIZE], int col) {
    int spaces = 0;
    for (int row = 0; row < SIZE; row++) {
        if (board[row][col] == 0) {
            spaces++;
        }
    }
    return spaces;
}
// want verdict.accepted
