#include <stdio.h>

struct game {
    char t[4][4]; // want fix.small-type(t, 4); fix.enough; cause.input.wrong(30, 3, 4); edit
};

struct game fall(struct game g)
{
    for (int x = 0; x < 4; x++) {
        int low = 3;
        for (int y = 3; y >= 0; y--) {
            int v = g.t[y][x];
            if (v > 0) {
                g.t[y][x] = 0;
                g.t[low][x] = v;
                low--;
            }
        }
    }
    return g;
}

int main()
{
    struct game g;
    int n;
    scanf("%d", &n);
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 4; x++)
            scanf("%d", &g.t[y][x]); // want blame // want page: stray.overfilled(g) // want gcc: stray.unnamed
    for (int s = 1; s <= n; s++) {
        g = fall(g);
        for (int x = 0; x < 4; x++) {
            for (int y = 3; y >= 1; y--) {
                if (g.t[y][x] == g.t[y-1][x]) {
                    g.t[y][x] += g.t[y-1][x];
                    g.t[y-1][x] = 0;
                }
            }
        }
    }
    for (int x = 0; x < 4; x++) {
        int empty = 0;
        for (int y = 0; y < 4; y++)
            empty += (g.t[y][x] == 0);
        printf("%d ", empty);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(reads); fails(reads)
