#include <stdio.h>

int map[4][4];

void sink(int r, int c) {
    if (r == 3 || map[r+1][c] != 0)
        return;
    map[r+1][c] = map[r][c];
    map[r][c] = 0;
    sink(r+1, c);
}

void collapse(int c) {
    int r;
    for (r = 2; r >= 0; r--)
        sink(r, c);
}

void merge(int r, int c) {
    if (r <= 0)
        return;
    if (map[r][c] == map[r-1][c]) {
        map[r][c] *= 2;
        map[r-1][c] = 0;
    }
    merge(r-1, c);
}

void play(int n) {
    int c;
    if (n == 0)
        return;
    for (c = 0; c < 4; c++) {
        collapse(c);
        merge(3, c);
        collapse(c);
    }
    play(n--); // want fix.steps-too-late(38, n); fix.enough; edit; cause.endless.recursion(38) // fault
}

int main() {
    int N, i, j;
    scanf("%d", &N);
    for (i = 0; i < 4; i++) {
        for (j = 0; j < 4; j++) {
            scanf("%d", &map[i][j]);
        }
    }
    play(N);
    for (j = 0; j < 4; j++) {
        int cnt = 0;
        for (i = 0; i < 4; i++)
            if (map[i][j] == 0)
                cnt++;
        printf("%d ", cnt);
    }
    printf("\n");
    return 0;
}

// The slide recursion passes n-- and so never gets nearer its base case, overflowing the stack.

// want verdict.time-limit
// want unknown(falls, merges, slides, prints)
