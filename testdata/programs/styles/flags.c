// stage none
#include <stdio.h>
int main(void) {
    // stage reads
    int n, g[4][4];
    scanf("%d", &n);
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 4; x++)
            scanf("%d", &g[y][x]);
    // stage slides
    while (n > 0) {
        // stage falls merges
        for (int x = 0; x < 4; x++) {
            // stage merges
            int used[4] = {0};
            // stage falls merges
            for (int y = 2; y >= 0; y--) {
                int p = y;
                // stage falls
                if (g[y][x] == 0)
                    continue;
                while (p < 3 && g[p + 1][x] == 0) {
                    g[p + 1][x] = g[p][x];
                    g[p][x] = 0;
                    p++;
                }
                // stage merges
                if (p < 3 && g[p + 1][x] == g[p][x] && used[p + 1] == 0) {
                    g[p + 1][x] *= 2;
                    g[p][x] = 0;
                    used[p + 1] = 1;
                }
            // stage falls merges
            }
        }
        // stage slides
        n--;
    }
    // stage counts prints
    for (int x = 0; x < 4; x++) {
        // stage counts
        int s = 4;
        for (int y = 0; y < 4; y++)
            if (g[y][x] > 0)
                s--;
        // stage prints
        printf("%d ", s);
    // stage counts prints
    }
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
