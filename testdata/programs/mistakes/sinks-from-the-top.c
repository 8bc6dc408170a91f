#include <stdio.h>

int map[4][4];

int main(void) {
    int n, turn, i, j, k, ans;
    scanf("%d", &n);
    for (i = 0; i < 4; i++) {
        for (j = 0; j < 4; j++) {
            scanf("%d", &map[i][j]);
        }
    }
    for (turn = 0; turn < n; turn++) {
        for (j = 0; j < 4; j++) {
            for (i = 0; i < 3; i++) { // want fix.wrong-way(15); fix.enough; cause.undone.hanging(1, 2, 4, 17); edit
                k = i;
                while (k < 3 && map[k][j] != 0 && map[k + 1][j] == 0) { // want blame
                    map[k + 1][j] = map[k][j];
                    map[k][j] = 0;
                    k++;
                }
            }
            for (i = 2; i >= 0; i--) {
                if (map[i][j] == map[i + 1][j]) {
                    map[i + 1][j] = map[i + 1][j] + map[i][j];
                    map[i][j] = 0;
                }
            }
        }
    }
    for (j = 0; j < 4; j++) {
        ans = 4;
        for (i = 0; i < 4; i++) {
            if (map[i][j] != 0) {
                ans--;
            }
        }
        printf("%d ", ans);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want mistake.one-pass-down
// want work-on(falls); fails(falls)
