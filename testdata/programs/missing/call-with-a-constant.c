#include <stdio.h>
int a[4][4];

void sink(int r, int c) {
    if (r == 3 || a[r + 1][c] != 0)
        return;
    a[r + 1][c] = a[r][c];
    a[r][c] = 0;
    sink(r + 1, c);
}

void pair_up(int r, int c) { // want blame
    if (r <= 0)
        return;
    if (a[r][c] == a[r - 1][c]) {
        a[r][c] *= 2;
        a[r - 1][c] = 0;
        pair_up(r - 2, c);
    } else {
        pair_up(r - 1, c);
    }
}

void play(int left) {
    if (left == 0)
        return;
    for (int c = 0; c < 4; c++) {
        for (int r = 2; r >= 0; r--) // want blame
            sink(r, c); // want fix.no-call(pair_up); fix.belongs.after-the-loop(29, 28); fix.enough; cause.never.function(12, pair_up); edit
        for (int r = 2; r >= 0; r--)
            sink(r, c);
    }
    play(left - 1);
}

int zeros(int r, int c) {
    if (r == 4)
        return 0;
    return (a[r][c] == 0) + zeros(r + 1, c);
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < 16; i++)
        scanf("%d", &a[i / 4][i % 4]);
    play(n);
    for (int c = 0; c < 4; c++)
        printf("%d ", zeros(0, c));
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; mistake.never-merges; work-on(merges); fails(merges)
