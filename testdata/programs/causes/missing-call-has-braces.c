#include <stdio.h>
int board[4][4];
void fall() {
    for (int c = 0; c < 4; c++) {
        int low = 3;
        for (int r = 3; r >= 0; r--)
            if (board[r][c] != 0) {
                int t = board[r][c];
                board[r][c] = 0;
                board[low][c] = t;
                low--;
            }
    }
}
void merge() {
    for (int c = 0; c < 4; c++) {
        for (int r = 3; r > 0; r--)
        if (board[r][c] == board[r-1][c]) { // want blame
            board[r][c] = board[r][c] + board[r-1][c];
            board[r-1][c] = 0;
        }
        // TODO other rows
    }
}
int main() {
    int N;
    printf("Enter N: ");
    scanf("%d", &N);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &board[r][c]);
    fall();
    for (int i = 0; i < N; i++)
    { if (N > 0) merge(); } // want fix.no-call(fall); fix.belongs.after(34); fix.enough-for-the-stage; cause.undone.too-early(2, 4, 1, 18); edit
    // count
    for (int c = 0; c < 4; c++) {
        int z = 0;
        for (int r = 0; r < 4; r++)
            if (board[r][c] == 0) z++;
        printf("%d ", z);
    }
    return 0;
}

// want verdict.wrong-answer
// want work-on(slides); fails(slides, prints)
