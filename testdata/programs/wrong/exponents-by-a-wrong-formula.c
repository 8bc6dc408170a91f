#include <stdio.h>
int g[4][4]; /* 0 is a space, otherwise the tile's number of bits */
void drop(int x) {
    for (int pass = 0; pass < 3; pass++)
        for (int y = 0; y < 3; y++)
            if (g[y][x] != 0 && g[y + 1][x] == 0) {
                g[y + 1][x] = g[y][x];
                g[y][x] = 0;
            }
}
void step(int x) {
    drop(x);
    for (int y = 3; y > 0; y--)
        if (g[y][x] != 0 && g[y][x] == g[y - 1][x]) {
            g[y][x] = g[y][x] * g[y - 1][x] / 2 + 3;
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

// want verdict.wrong-answer
// want work-on(merges); fails(merges); cause.unfollowed.unsure
