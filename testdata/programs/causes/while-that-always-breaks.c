#include <stdio.h>
#include <stdbool.h>
#include <string.h>

int board[4][4];

bool used[4][4];

int answer[4];

void moveTile(int row, int col) {
    while (row < 3 && board[row+1][col] == 0) {
        board[row+1][col] = board[row][col];
        board[row][col] = 0;
        row++;
        break; // want fix.extra.jump(16); fix.enough; cause.undone.hanging(1, 2, 1, 38); edit
    }
    if (row == 3) {
        return;
    }
    if (board[row+1][col] == board[row][col] && !used[row+1][col]) {
        board[row+1][col] <<= 1;
        board[row][col] = 0;
        used[row+1][col] = true;
    }
}

int main() {
    int N;
    scanf("%d", &N);
    for (int row = 0; row < 4; row++) {
        scanf("%d %d %d %d", &board[row][0], &board[row][1], &board[row][2], &board[row][3]);
    }
    for (int turn = 0; turn < N; turn++) {
        memset(used, 0, sizeof(used));
        for (int row = 2; row >= 0; row--) {
            for (int col = 0; col < 4; col++) {
                if (board[row][col] > 0) { // want blame
                    moveTile(row, col);
                }
            }
        }
    }
    for (int row = 0; row < 4; row++) {
        for (int col = 0; col < 4; col++) {
            answer[col] += (board[row][col] == 0);
        }
    }
    printf("%d %d %d %d \n", answer[0], answer[1], answer[2], answer[3]);
    return 0;
}

// want verdict.wrong-answer; mistake.one-pass-up
// want work-on(falls); fails(falls)
