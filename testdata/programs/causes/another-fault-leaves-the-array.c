#include <stdio.h>
void swap(int x, int y) { // want cause.undone.hanging(1, 2, 3, 11); fix.by-value(2, swap); fix.enough-for-the-stage; edit
    int t = x;
    x = y;
    y = t;
}
void drop(int b[4][4]) {
    for (int c = 0; c < 4; c++)
        for (int p = 0; p < 3; p++)
            for (int r = 3; r > 0; r--)
                if (b[r][c] == 0) // want blame
                    swap(b[r][c], b[r-1][c]);
}
void add(int b[4][4]) {
    for (int c = 0; c < 4; c++)
        for (int r = 3; r >= 0; r--)
            if (b[r][c] == b[r-1][c]) { // want page: stray.read-index(b, -1) // want gcc: stray.unnamed
                b[r][c] *= 2;
                b[r-1][c] = 0;
            }
}
int main(void) {
    int n, b[4][4];
    scanf("%d", &n);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &b[r][c]);
    for (int i = 0; i < n; i++) {
        drop(b);
        add(b);
        drop(b);
    }
    for (int r = 0; r < 4; r++) {
        int z = 0;
        for (int c = 0; c < 4; c++)
            if (b[c][r] == 0) z++;
        printf("%d ", z);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls); unknown(merges)
