#include <stdio.h>
#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse() {
    int i, j, k;
    for (j = 0; j < WIDTH; j++) {
        k = HEIGHT - 1;
        for (i = HEIGHT - 1; i >= 0; i--) {
            if (map[i][j] != 0) {
                map[k][j] = map[i][j];
                k--;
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
                map[i - 1][j] = 0;
            }
        }
    }
    collapse();
}

void show() {
    int i, j;
    for (j = 0; j < WIDTH; j++) {
        int space = 0;
        for (i = 0; i < HEIGHT; i++) // want blame
            if (map[j][i] == 0)
                space++; // want fix.not-printed(space); fix.belongs.after-the-loop(42, 40); fix.one-of-two; edit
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

// want verdict.wrong-answer; work-on(prints); fails(prints); unwritten(counts)
