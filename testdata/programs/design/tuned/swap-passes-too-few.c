#include <stdio.h>

int map[4][4];

void collapse() {
    int i, j, t;
    for (j = 0; j < 4; j++) { // fault
        for (i = 3; i > 0; i--) { // want cause.undone.hanging(1, 2, 1, 9); edit; fix.enough; fix.only-once.loop(8) // fault
            if (map[i][j] == 0) { // want blame
                t = map[i][j];
                map[i][j] = map[i-1][j];
                map[i-1][j] = t;
            }
        }
    }
}

void slide() {
    int i, j;
    collapse();
    for (j = 0; j < 4; j++) {
        for (i = 3; i > 0; i--) {
            if (map[i][j] == map[i-1][j]) {
                map[i][j] *= 2;
                map[i-1][j] = 0;
            }
        }
    }
    collapse();
}

int main() {
    int N, i, j;
    scanf("%d", &N);
    for (i = 0; i < 4; i++) {
        for (j = 0; j < 4; j++) {
            scanf("%d", &map[i][j]);
        }
    }
    for (i = 0; i < N; i++)
        slide();
    for (j = 0; j < 4; j++) {
        int cnt = 0;
        for (i = 0; i < 4; i++)
            if (map[i][j] == 0)
                cnt++;
        printf("%d ", cnt);
    }
    printf("\n");
    return 0;
}

// The swap pass is not repeated, so a tile falls only one row.

// want verdict.wrong-answer; mistake.one-pass-up
// want work-on(falls); fails(falls)
