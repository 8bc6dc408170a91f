#include <stdio.h>

int map[4][4];
int used[4][4]; // 記錄有沒有合併過

void slide() {
    int i, j, k; // want fix.belongs.after(7); fix.enough; cause.undone.stale-flag(2, 4, 1, 18, used[3][0], 1); edit; fix.not-cleared(used)
    for (j = 0; j < 4; j++) { // fault
        for (i = 2; i >= 0; i--) {
            if (map[i][j] == 0)
                continue;
            k = i;
            while (k < 3 && map[k+1][j] == 0) {
                map[k+1][j] = map[k][j];
                map[k][j] = 0;
                k++;
            }
            if (k < 3 && map[k+1][j] == map[k][j] && !used[k+1][j]) { // want blame // fault
                map[k+1][j] *= 2;
                map[k][j] = 0;
                used[k+1][j] = 1; // fault
            }
        }
    }
}

int main() {
    int N, i, j;
    scanf("%d", &N);
    for (i = 0; i < 4; i++) {
        for (j = 0; j < 4; j++) {
            scanf("%d", &map[i][j]);
        }
    }
    for (i = 0; i < N; i++) {
        slide();
    }
    for (j = 0; j < 4; j++) {
        int count = 0;
        for (i = 0; i < 4; i++)
            if (map[i][j] == 0)
                count++;
        printf("%d ", count);
    }
    printf("\n");
    return 0;
}

// The merged flags are never cleared between slides, so later merges are refused.

// want verdict.wrong-answer
// want work-on(slides); fails(slides)
