// stage none
#include <stdio.h>
// stage reads
int pile[4][8], height[4];
// stage none
int main(void) {
    int v;
    // stage reads
    int n;
    scanf("%d", &n);
    for (int i = 0; i < 16; i++) {
        int c = i % 4;
        scanf("%d", &v);
        // stage reads falls
        if (v == 0)
            continue;
        for (int k = height[c]; k > 0; k--)
            pile[c][k] = pile[c][k - 1];
        pile[c][0] = v;
        // stage reads falls counts
        height[c]++;
    // stage reads
    }
    // stage slides falls merges counts prints
    for (int c = 0; c < 4; c++) {
        // stage slides
        for (int t = 1; t <= n; t++) {
            // stage falls merges
            int w = 0;
            for (int r = 0; r < height[c]; r++) {
                v = pile[c][r];
                // stage merges
                if (r + 1 < height[c] && pile[c][r + 1] == v) {
                    v = v * 2;
                    r++;
                }
                // stage falls merges
                pile[c][w++] = v;
            }
            height[c] = w;
        // stage slides
        }
        // stage counts prints
        printf("%d ", 4 - height[c]);
    // stage slides falls merges counts prints
    }
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
