#include <stdio.h>

int B[4][4];

void slide_down(void) {
    int floor_row = 3; // want fix.set-once(floor_row, 6, 7); cause.shows-on(10); cause.crash.values(r = 1, c = 3, B[1][3] = 2, floor_row = -5); edit
    for (int c = 0; c < 4; c++) { // want blame
        for (int r = 3; r >= 0; r--) {
            if (B[r][c] > 0) {
                B[floor_row][c] = B[r][c]; // want page: crash.write-index(B, -5); stray.write-index(B, -1) // want blame // want gcc: stray.index(-1, 3)
                B[r][c] = 0;
                floor_row = floor_row - 1;
            }
        }
    }
}

void answer(void) {
    int cnt[4] = {0, 0, 0, 0};
    for (int r = 0; r < 4; r++) {
        for (int c = 0; c < 4; c++) {
            if (B[r][c] == 0) {
                cnt[r]++;
            }
        }
    }
    printf("%d %d %d %d \n", cnt[0], cnt[1], cnt[2], cnt[3]);
}

int main(void) {
    int n;
    scanf("%d", &n);
    for (int r = 0; r < 4; r++) {
        for (int c = 0; c < 4; c++) {
            scanf("%d", &B[r][c]);
        }
    }
    for (int k = 0; k < n; k++) {
        slide_down();
    }
    answer();
    return 0;
}

// want verdict.runtime-error
// want work-on(falls); fails(falls); unknown(counts, merges, slides, prints)
// want gcc: crash.process(signal: segmentation fault)
