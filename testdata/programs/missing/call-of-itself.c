#include <stdio.h>

int b[4][4];

void sink(int row, int col) {
    if (row == 3 || b[row + 1][col] != 0) {
        return;
    }
    b[row + 1][col] = b[row][col];
    b[row][col] = 0;
    sink(row + 1, col);
}

void sinkAll(int col) {
    for (int row = 2; row >= 0; row--) {
        sink(row, col);
    }
}

void join(int row, int col) {
    if (row <= 0) {
        return;
    }
    if (b[row][col] == b[row - 1][col]) {
        b[row][col] *= 2;
        b[row - 1][col] = 0;
        join(row - 2, col);
    } else {
        join(row - 1, col);
    }
}

void play(int n) {
    if (n == 0) {
        return;
    }
    for (int col = 0; col < 4; col++) { // want blame
        sinkAll(col);
        join(3, col);
        sinkAll(col);
    } // want fix.no-call(play); fix.belongs.after-the-loop(41, 37); fix.enough; edit
}

int zeros(int row, int col) {
    if (row == 4) {
        return 0;
    }
    if (b[row][col] == 0) {
        return 1 + zeros(row + 1, col);
    }
    return zeros(row + 1, col);
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < 16; i++) {
        scanf("%d", &b[i / 4][i % 4]);
    }
    play(n);
    for (int col = 0; col < 4; col++) {
        printf("%d ", zeros(0, col));
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; mistake.slides-once; work-on(slides); fails(slides)
