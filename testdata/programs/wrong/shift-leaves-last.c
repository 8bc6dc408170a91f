#include <stdio.h>
int g[4][4];
void step(int x) {
    int line[4] = {0}, len = 0;
    for (int y = 3; y >= 0; y--)
        if (g[y][x] != 0)
            line[len++] = g[y][x];
    for (int k = 0; k < 3; k++)
        if (line[k] != 0 && line[k] == line[k + 1]) {
            line[k] *= 2; // want blame
            for (int m = k + 1; m < 3; m++) // want blame
                line[m] = line[m + 1]; // want fix.top-not-emptied; fix.belongs.after-the-loop(12, 11); fix.enough; edit; cause.merge.used-again(1, 10, 2, 4, 10)
        }
    for (int k = 0; k < 4; k++)
        g[3 - k][x] = line[k];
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
// want work-on(merges); fails(merges)
