// Its one call from main makes several slides.
#include <stdio.h>

static int a[4][4];
static void load(int k) {
    if (k == 16)
        return;
    scanf("%d", &a[k / 4][k % 4]);
    load(k + 1);
}

static void sink(int r, int c) {
    if (r == 3 || a[r + 1][c] != 0)
        return;
    a[r + 1][c] = a[r][c];
    a[r][c] = 0;
    sink(r + 1, c);
}

static void gravity(int r, int c) {
    if (r < 0)
        return;
    sink(r, c);
    gravity(r - 1, c);
}

static void fuse(int r, int c) {
    if (r < 1)
        return;
    if (a[r][c] == a[r - 1][c]) {
        a[r][c] *= 2;
        a[r - 1][c] = 0;
        fuse(r - 2, c);
    } else {
        fuse(r - 1, c);
    }
}

static void sweep(int c) {
    if (c > 3)
        return;
    gravity(2, c);
    fuse(3, c);
    gravity(2, c);
    sweep(c + 1);
}

static void play(int n) {
    if (n == 0)
        return;
    sweep(0);
    play(n / 2);
}

static int holes(int r, int c) {
    if (r == 4)
        return 0;
    return (a[r][c] == 0) + holes(r + 1, c);
}

int main(void) {
    int n;
    scanf("%d", &n);
    load(0);
    play(n);
    for (int c = 0; c < 4; c++)
        printf("%d ", holes(0, c));
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(slides); fails(slides)
// want cause.unfollowed.unsure
// want gcc: mistake.at-most-two
