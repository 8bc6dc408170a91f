#include <stdio.h>
int g[4][4]; /* 0 is a space, otherwise the tile's number of bits */
void drop(int x) {
    for (int y = 0; y < 3; y++) // want fix.enough; edit; fix.only-once.loop(4)
        if (g[y][x] != 0 && g[y + 1][x] == 0) {
            g[y + 1][x] = g[y][x];
            g[y][x] = 0;
        }
}
void step(int x) {
    drop(x);
    for (int y = 3; y > 0; y--)
        if (g[y][x] != 0 && g[y][x] == g[y - 1][x]) {
            g[y][x] += 1;
            g[y - 1][x] = 0;
        }
    drop(x);
}
int main(void) {
    int turns;
    scanf("%d", &turns);
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 4; x++) {
            int v; scanf("%d", &v);
            while (v) { g[y][x]++; v /= 2; }
        }
    for (int t = 0; t < turns; t++)
        for (int x = 0; x < 4; x++) step(x);
    for (int x = 0; x < 4; x++) {
        int gaps = 0;
        for (int y = 0; y < 4; y++) gaps += g[y][x] == 0;
        printf("%d ", gaps);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; mistake.one-pass-down
// want work-on(falls); fails(falls)
