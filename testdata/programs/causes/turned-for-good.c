#include <stdio.h>

int map[4][4];

void fall(int c) {
    int to = 3;
    for (int r = 3; r >= 0; r--) {
        int tile = map[c][r];
        map[c][r] = 0;
        if (tile) map[c][to--] = tile;
    }
}

void merge(int c) {
    for (int r = 3; r > 0; r--) {
        if (map[c][r] && map[c][r] == map[c][r - 1]) {
            map[c][r] *= -2;
            map[c][r - 1] = 0;
        }
    }
    for (int r = 0; r < 4; r++)
        if (map[c][r] < 0) map[c][r] = -map[c][r];
}

void slide(void) {
    for (int c = 0; c < 4; c++) { // want fix.no-call(fall); fix.belongs.at-the-top(26); fix.enough; edit
        merge(c); fall(c);
    }
}

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            scanf("%d", &map[i][j]);
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < i; j++) {
            int tile = map[i][j];
            map[i][j] = map[j][i];
            map[j][i] = tile;
        }
    for (int k = 0; k < n; k++) slide();
    for (int c = 0; c < 4; c++) {
        int count = 0;
        for (int r = 0; r < 4; r++) count += map[c][r] == 0;
        printf("%d ", count);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; mistake.no-fall-first
// want work-on(falls); fails(falls)
