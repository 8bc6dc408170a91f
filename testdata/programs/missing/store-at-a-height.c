#include <stdio.h>

int main() {
    int n, input[4][4];
    int pile[4][4] = {{0}};
    int height[4] = {0};
    int i, j, k;

    scanf("%d", &n);
    for (i = 0; i < 4; i++) {
        for (j = 0; j < 4; j++) {
            scanf("%d", &input[i][j]);
        }
    }

    for (j = 0; j < 4; j++) {
        for (i = 3; i >= 0; i--) {
            if (input[i][j] > 0) { // want fix.not-copied.between(input, pile); fix.belongs.at-the-top(18); fix.enough; cause.count.wrong(1, 2, 3); edit
                height[j]++;
            }
        }
    }

    for (; n > 0; n--) {
        for (j = 0; j < 4; j++) {
            for (i = 0; i < height[j] - 1; i++) {
                if (pile[j][i] == pile[j][i + 1]) {
                    pile[j][i] *= 2;
                    for (k = i + 1; k < height[j] - 1; k++) {
                        pile[j][k] = pile[j][k + 1];
                    }
                    height[j]--;
                }
            }
        }
    }

    for (j = 0; j < 4; j++) {
        printf("%d ", 4 - height[j]);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; work-on(falls); fails(falls)
