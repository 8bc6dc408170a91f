#include <stdio.h>
int map[4][4];
void slide() {
    for (int c = 0; c < 4; c++) {
        int t[4], k = 0;
        for (int r = 3; r >= 0; r--) {
            int v = map[r][c];
            if (v == 0) continue;
            if (k > 0 && t[k-1] == v) t[k-1] = v + v; // want fix.not-remembered(9); fix.enough; cause.merge.twice(1, 9, 4, 2); edit
            else t[k++] = v;
        }
        for (int r = 0; r < 4; r++)
            map[3-r][c] = r < k ? t[r] : 0;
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
// want mistake.merges-twice-up
// want work-on(merges); fails(merges)
