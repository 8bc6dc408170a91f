#include <stdio.h>
int pile[4][8], height[4];
int main(void) {
    int n, v;
    scanf("%d", &n);
    for (int i = 0; i < 16; i++) {
        int c = i % 4;
        scanf("%d", &v);
        if (v == 0) continue;
        for (int k = height[c]; k > 0; k--)
            pile[c][k] = pile[c][k - 1];
        pile[c][0] = v;
        height[c]++;
    }
    for (int c = 0; c < 4; c++) {
        for (int t = 1; t <= n; t++) {
            int w = 0;
            for (int r = 0; r < height[c]; r++) {
                v = pile[c][r];
                if (r + 1 < height[c] && pile[c][r + 1] == v) {
                    v = v * 2;
                    r++;
                }
                pile[c][w++] = v;
            }
            height[c] = w;
        }
        printf("%d ", 4 - height[c]);
    }
    printf("\n");
    return 0;
}

// want verdict.accepted
