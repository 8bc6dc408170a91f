#include <stdio.h>

int map[4][4];

void fall(int c) {
    int kept[4], length = 0;
    for (int r = 3; r >= 0; r--) {
        if (map[r][c]) kept[length++] = map[r][c]; // want blame
        map[r][c] = 0;
    }
    for (int i = 0; i < length && i < 3; i++) map[3 - i][c] = kept[i]; // want fix.extra-condition(11); fix.enough; cause.lost.aside(1, 8, 2, 4); edit
}

void merge(int c) {
    for (int r = 3; r > 0; r--) {
        if (map[r][c] && map[r][c] == map[r - 1][c]) {
            map[r][c] *= 2;
            map[r - 1][c] = 0;
        }
    }
}

void slide(void) {
    for (int c = 0; c < 4; c++) {
        fall(c); merge(c); fall(c);
    }
}

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            scanf("%d", &map[i][j]);
    for (int k = 0; k < n; k++) slide();
    for (int c = 0; c < 4; c++) {
        int count = 0;
        for (int r = 0; r < 4; r++) count += map[r][c] == 0;
        printf("%d ", count);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
