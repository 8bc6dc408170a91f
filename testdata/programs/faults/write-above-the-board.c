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
    for (int r = 3; r >= 0; r--) { // want fix.loop.one-too-far(15); cause.shows-on(16); cause.luck; edit
        if (map[r][c] == map[r - 1][c]) { // want blame // want gcc: stray.index(-1, 3) // want page: stray.read-index(map, -1)
            map[r][c] *= 2;
            map[r - 1][c] = 0; // want page: stray.write-index(map, -1)
        }
    }
}

void slide(void) {
    for (int c = 0; c < 4; c++) {
        fall(c); merge(c); fall(c);
    }
}

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            scanf("%d", &map[i][j]);
    for (int k = 0; k < n; k++) slide();
    for (int c = 0; c < 4; c++) {
        int count = 0;
        for (int r = 0; r < 4; r++) count += map[r][c] == 0;
        printf("%d ", count);
    }
    printf("\n");
    return 0;
}

// want verdict.no-verdict
// want work-on(merges); fails(merges)
