// stage none
#include <stdio.h>

int main() {
    // stage reads
    int n, input[4][4];
    // stage falls
    int pile[4][4] = {{0}};
    // stage falls counts
    int height[4] = {0};
    // stage none
    int i, j, k;

    // stage reads
    scanf("%d", &n);
    for (i = 0; i < 4; i++) {
        for (j = 0; j < 4; j++) {
            scanf("%d", &input[i][j]);
        }
    }

    // stage falls
    for (j = 0; j < 4; j++) {
        for (i = 3; i >= 0; i--) {
            if (input[i][j] > 0) {
                pile[j][height[j]] = input[i][j];
                // stage falls counts
                height[j]++;
                // stage falls
            }
        }
    }

    // stage slides
    for (; n > 0; n--) {
        // stage merges
        for (j = 0; j < 4; j++) {
            for (i = 0; i < height[j] - 1; i++) {
                if (pile[j][i] == pile[j][i + 1]) {
                    pile[j][i] *= 2;
                    // stage falls merges
                    for (k = i + 1; k < height[j] - 1; k++) {
                        pile[j][k] = pile[j][k + 1];
                    }
                    // stage merges counts
                    height[j]--;
                    // stage merges
                }
            }
        }
        // stage slides
    }

    // stage counts prints
    for (j = 0; j < 4; j++) {
        printf("%d ", 4 - height[j]);
    }
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
