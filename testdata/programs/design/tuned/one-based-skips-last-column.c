#include <stdio.h>

int map[5][5];

void drop() {
    int i, j, t;
    for (t = 1; t <= 3; t++)
        for (j = 1; j <= 4; j++)
            for (i = 4; i >= 2; i--)
                if (map[i][j] == 0) {
                    map[i][j] = map[i-1][j];
                    map[i-1][j] = 0;
                }
}

void merge() {
    int i, j;
    for (j = 1; j < 4; j++) { // want cause.undone.skipped(1, 2, 4, 20); edit; fix.loop.too-early(18); fix.enough // fault
        for (i = 4; i >= 2; i--) {
            if (map[i][j] == map[i-1][j]) { // want blame
                map[i][j] *= 2;
                map[i-1][j] = 0;
            }
        }
    }
}

int main() {
    int N, i, j;
    scanf("%d", &N);
    for (i = 1; i <= 4; i++) {
        for (j = 1; j <= 4; j++) {
            scanf("%d", &map[i][j]);
        }
    }
    for (i = 1; i <= N; i++) {
        drop();
        merge();
        drop();
    }
    for (j = 1; j <= 4; j++) {
        int total = 0;
        for (i = 1; i <= 4; i++)
            if (map[i][j] == 0)
                total++;
        printf("%d ", total);
    }
    printf("\n");
    return 0;
}

// The merge loop uses j<4 on a 1-based board, so column 4 never combines.

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
