#include <stdio.h>
#define SIZE 4
void slideDown(int b[SIZE][SIZE]) {
    int merged[SIZE][SIZE] = {{0}};
    for (int i = SIZE - 2; i >= 0; i--) {
        for (int j = 0; j < SIZE; j++) {
            if (b[i][j] == 0) {
                continue;
            }
            int k = i;
            while (k < SIZE - 1 && b[k + 1][j] == 0) {
                b[k + 1][j] = b[k][j];
                b[k][j] = 0;
                k++;
            }
            if (k < SIZE - 1 && b[k + 1][j] == b[k][j] && !merged[k + 1][j]) {
                b[k + 1][j] *= 2; // want blame
                b[k][j] = 0;
                merged[j][k + 1] = 1; // want fix.enough; cause.merge.twice(1, 17, 4, 2); edit; fix.index.into(19, merged[j][k + 1])
            }
        }
    }
}

void readBoard(int b[SIZE][SIZE]) {
    for (int i = 0; i < SIZE; i++) {
        for (int j = 0; j < SIZE; j++) {
            scanf("%d", &b[i][j]);
        }
    }
}

void printSpaces(int b[SIZE][SIZE]) {
    for (int j = 0; j < SIZE; j++) {
        int zeros = 0;
        for (int i = 0; i < SIZE; i++) {
            if (b[i][j] == 0) {
                zeros += 1;
            }
        }
        printf("%d ", zeros);
    }
    printf("\n");
}

int main() {
    int board[SIZE][SIZE];
    int moves;
    scanf("%d", &moves);
    readBoard(board);
    for (int m = 0; m < moves; m++) {
        slideDown(board);
    }
    printSpaces(board);
    return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
