#include <stdio.h>

struct game {
    int t[4][4];
};

struct game fall(struct game g)
{
    for (int x = 0; x < 4; x++) {
        int low = 3;
        for (int y = 3; y >= 0; y--) {
            int v = g.t[y][x];
            if (v > 0) { // want blame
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
            scanf("%d", &g.t[y][x]);
    for (int s = 1; s <= n; s++) {
        fall(g); // want fix.dropped-result(32, fall); fix.enough; cause.undone.hanging(1, 2, 3, 13); edit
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
// want work-on(falls); fails(falls)
