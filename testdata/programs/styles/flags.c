#include <stdio.h>
int main(void) {
    int n, g[4][4];
    scanf("%d", &n);
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 4; x++)
            scanf("%d", &g[y][x]);
    while (n > 0) {
        for (int x = 0; x < 4; x++) {
            int used[4] = {0};
            for (int y = 2; y >= 0; y--) {
                int p = y;
                if (g[y][x] == 0) continue;
                while (p < 3 && g[p + 1][x] == 0) {
                    g[p + 1][x] = g[p][x];
                    g[p][x] = 0;
                    p++;
                }
                if (p < 3 && g[p + 1][x] == g[p][x] && used[p + 1] == 0) {
                    g[p + 1][x] *= 2;
                    g[p][x] = 0;
                    used[p + 1] = 1;
                }
            }
        }
        n--;
    }
    for (int x = 0; x < 4; x++) {
        int s = 4;
        for (int y = 0; y < 4; y++)
            if (g[y][x] > 0) s--;
        printf("%d ", s);
    }
    printf("\n");
    return 0;
}

// want verdict.accepted
