#include <stdio.h>
int g[4][4];
void step(int x) {
    for (int y = 3; y > 0; y--) { // want fix.one-pass(4); fix.enough; cause.merge.twice(1, 7, 4, 2); cause.turned-back(12, y, 4); edit
        if (g[y - 1][x] == 0) continue;
        if (g[y][x] == g[y - 1][x]) {
            g[y][x] *= 2; // want blame
            g[y - 1][x] = 0;
        } else if (g[y][x] == 0) {
            g[y][x] = g[y - 1][x];
            g[y - 1][x] = 0;
            y = 4; // want blame
        }
    }
}
int main(void) {
    int turns;
    scanf("%d", &turns);
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 4; x++) {
            scanf("%d", &g[y][x]);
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
// want gcc: mistake.merges-twice-up
// want work-on(merges); fails(merges)
