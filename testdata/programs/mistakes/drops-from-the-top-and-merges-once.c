#include <stdio.h>
int map[4][4];
void slide() {
    for (int c = 0; c < 4; c++) {
        int merged = 0;
        for (int r = 0; r < 3; r++) { // want fix.wrong-way(6); fix.enough-for-the-stage; cause.fall.short(1, 2, 4); edit
            int p = r;
            if (map[r][c] == 0) continue;
            while (p < 3 && map[p+1][c] == 0) {
                map[p+1][c] = map[p][c];
                map[p][c] = 0;
                p++;
            }
            if (p < 3 && !merged && map[p+1][c] == map[p][c]) {
                map[p+1][c] *= 2;
                map[p][c] = 0;
                merged = 1;
            }
        }
    }
}
int main() {
    int n, i, j;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &map[i][j]);
    for (i = 0; i < n; i++)
        slide();
    for (j = 0; j < 4; j++) {
        int z = 0;
        for (i = 0; i < 4; i++)
            if (map[i][j] == 0) z++;
        printf("%d ", z);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls, merges)
