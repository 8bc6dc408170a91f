#include <stdio.h>
#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse() {
    int i, j, k;
    for (j = 0; j < WIDTH; j++) { // want fix.not-set(k); fix.belongs.at-the-top(9); cause.shows-on(12); cause.crash.values(i = 3, j = 0, map[3][0] = 2, k = ?); edit
        for (i = HEIGHT - 1; i >= 0; i--) {
            if (map[i][j] != 0) {
                map[k][j] = map[i][j]; // want page: crash.write-index(map, -1431655766); remark.unset-variable(k) // want blame // want gcc: crash.memory; stray.index(-16843010, 3)
                k--; // want gcc: remark.unset-variable(k)
            }
        }
        for (; k >= 0; k--)
            map[k][j] = 0;
    }
}

void slide() {
    collapse();
    int i, j;
    for (j = 0; j < WIDTH; j++) {
        for (i = HEIGHT - 1; i > 0; i--) {
            if (map[i][j] == map[i - 1][j]) {
                map[i][j] *= 2;
            }
                map[i - 1][j] = 0;
        }
    }
    collapse();
}

void show() {
    int i, j;
    for (j = 0; j < WIDTH; j++) {
        int space = 0;
        for (i = 0; i < HEIGHT; i++)
            if (map[i][j] == 0)
                space++;
        printf("%d ", space);
    }
    printf("\n");
}

int main() {
    int i, j;
    int N;
    scanf("%d", &N);
    for (i = 0; i < HEIGHT; i++) {
        for (j = 0; j < WIDTH; j++) {
            scanf("%d", &map[i][j]);
        }
    }
    for (i = 0; i < N; i++) {
        slide();
    }
    show();
    return 0;
}

// want verdict.runtime-error; work-on(falls); fails(falls); unknown(merges, slides, prints)
