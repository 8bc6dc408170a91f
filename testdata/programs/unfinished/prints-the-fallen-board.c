#include <stdio.h>

int map[4][4];

void fall(int c) {
    int to = 3;
    for (int r = 3; r >= 0; r--) {
        int tile = map[r][c];
        map[r][c] = 0;
        if (tile) map[to--][c] = tile;
    }
}

void merge(int c) {
    for (int r = 3; r > 0; r--) {
        if (map[r][c] && map[r][c] == map[r - 1][c]) {
            map[r][c] *= 2;
            map[r - 1][c] = 0;
        }
    }
}

void slide(void) {
    for (int c = 0; c < 4; c++) {
        fall(c); // want fix.no-call(merge); fix.belongs.after(25); fix.enough-for-the-stage; edit
    }
}

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            scanf("%d", &map[i][j]);
    for (int k = 0; k < n; k++) slide();
    for (int r = 0; r < 4; r++) printf("%d %d %d %d\n", map[r][0], map[r][1], map[r][2], map[r][3]);
    return 0;
}

// want verdict.wrong-answer; progress.board.fallen
// want work-on(merges); fails(merges); unwritten(counts); unknown(slides, prints)
