#include <stdio.h>

int map[5][5];
int canFall(int r, int c) {
    return map[r][c] != 0 || map[r + 1][c] == 0; // want fix.and-or(5); fix.enough-for-the-stage; cause.lost.overwritten(1, 14, 4, 4, 2); edit
}

void collapse() {
    int r, c, pass;
    for (pass = 1; pass <= 3; pass++)
        for (c = 1; c <= 4; c++)
            for (r = 3; r >= 1; r--)
                if (canFall(r, c)) {
                    map[r + 1][c] = map[r][c]; // want blame
                    map[r][c] = 0;
                }
}

void debug() {
    int r, c;
    for (r = 1; r <= 4; r++) {
        for (c = 1; c <= 4; c++)
            printf("%d ", map[r][c]);
        printf("\n");
    }
}

int main() {
    int N, r, c;
    scanf("%d", &N);
    for (r = 1; r <= 4; r++)
        for (c = 1; c <= 4; c++)
            scanf("%d", &map[r][c]);
    collapse();
    debug();
    return 0;
}

// want verdict.wrong-answer
// want progress.board.wrong(1 / 2 2 64 128 / 4 0 4 16 / 4 4 4 4 / 0 0 2 0)
// want work-on(falls); fails(falls); unwritten(counts); unknown(merges, slides, prints)
