#include <stdio.h>
#define ROW 4
#define COL 4

int board[ROW][COL];

void readBoard() {
    for (int r = 0; r < ROW; r++)
        for (int c = 0; c < COL; c++)
            scanf("%d", &board[r][c]);
}

void printSpaces() {
    for (int c = 0; c < COL; c++) {
        int k = 0;
        for (int r = 0; r < ROW; r++)
            if (board[r][c] == 0)
                k++;
        printf("%d ", k);
    }
    printf("\n");
}

int main() {
    int n;
    readBoard(); // fault
    scanf("%d", &n); // fault
    // TODO slide
    printSpaces();
    return 0;
}
// fault in reads: the board is read before N, so every tile lands one place late.
