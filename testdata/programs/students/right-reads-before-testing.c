#include <stdio.h>
int map[4][4];
void slide(void) {
    for (int c = 0; c < 4; c++) {
        int t[4] = {0}, k = 3, last = 0;
        for (int r = 3; r >= 0; r--) {
            int v = map[r][c];
            if (!v) continue;
            if (map[r-1][c] == v && r > 0) last += 0; // want cause.luck; edit; fix.index.into(9, map[r-1][c]) // want gcc: stray.index(-1, 3) // want page: stray.read-index(map, -1)
            if (v == last) { t[k+1] *= 2; last = 0; } else t[k--] = last = v;
        }
        for (int r = 0; r < 4; r++) map[r][c] = t[r];
    }
}
int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < 4; i++) for (int j = 0; j < 4; j++) scanf("%d", &map[i][j]);
    while (n--) slide();
    for (int c = 0; c < 4; c++) {
        int z = 0;
        for (int r = 0; r < 4; r++) z += !map[r][c];
        printf("%d ", z);
    }
    printf("\n");
    return 0;
}

// want verdict.no-verdict
// want work-on(merges); fails(merges)
