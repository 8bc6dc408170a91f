#include <stdio.h>
#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse() {
    int i, j, k;
    for (j = 0; j < WIDTH; j++) {
        for (i = HEIGHT-1; i > 0; i--) {
            if (map[i][j] == 0) {
                // 往上找數字
                for (k = i-1; k >= 0; k--) { // want blame // fault
                    if (map[k][j] != 0) {
                        map[i][j] = map[k][j]; // want blame // fault
                        map[k][j] = 0; // want fix.no-break(13); fix.belongs.after(16); fix.enough; cause.lost.overwritten(1, 15, 4, 2, 2); edit // fault
                    }
                }
            }
        }
    }
}

void slide() {
    int i, j;
    collapse();
    for (j = 0; j < WIDTH; j++)
        for (i = HEIGHT-1; i > 0; i--)
            if (map[i][j] == map[i-1][j]) {
                map[i][j] += map[i-1][j];
                map[i-1][j] = 0;
            }
    collapse();
}

void show() {
    int i, j;
    for (j = 0; j < 4; j++) {
        int space = 0;
        for (i = 0; i < 4; i++)
            if (map[i][j] == 0)
                space++;
        printf("%d ", space);
    }
    printf("\n");
}

int main() {
    int N, i, j;
    scanf("%d", &N);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &map[i][j]);
    for (i = 0; i < N; i++) {
        slide();
    }
    show();
    return 0;
}

// The upward search does not stop after moving a tile, so higher tiles overwrite it.

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
