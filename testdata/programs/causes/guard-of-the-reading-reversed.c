#include <stdio.h>

enum { ROWS = 4, COLS = 4 };
enum hand { NOTHING, HOLDING };
static int board[ROWS][COLS];
static int floorRow;
static void putDown(int col, int tile)
{
    board[floorRow][col] = tile;
    floorRow -= 1;
}

static void slideColumn(int col)
{
    enum hand state = NOTHING;
    int held = 0;
    floorRow = ROWS - 1;
    for (int row = ROWS - 1; row >= 0; row--) {
        int tile = board[row][col];
        board[row][col] = 0;
        if (tile == 0) {
            continue;
        }
        if (state == NOTHING) {
            held = tile;
            state = HOLDING;
        } else if (held == tile) {
            putDown(col, held + tile);
            state = NOTHING;
        } else {
            putDown(col, held);
            held = tile;
        }
    }
    if (state == HOLDING) {
        putDown(col, held);
    }
}

static int spacesOnTop(int col)
{
    int row = 0;
    while (row < ROWS && board[row][col] == 0) {
        row++;
    }
    return row;
}

int main(void)
{
    int slideCount;
    if (scanf("%d", &slideCount) >= 1) { // want fix.enough; cause.input.short(1); edit; fix.comparison.sign(52, >=)
        return 0;
    }
    for (int row = 0; row < ROWS; row++) {
        for (int col = 0; col < COLS; col++) {
            scanf("%d", &board[row][col]);
        }
    }
    for (int step = 0; step < slideCount; step++) {
        for (int col = 0; col < COLS; col++) {
            slideColumn(col);
        }
    }
    for (int col = 0; col < COLS; col++) {
        printf("%d ", spacesOnTop(col));
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(reads); fails(reads)
