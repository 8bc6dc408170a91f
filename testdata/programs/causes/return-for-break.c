#include <stdio.h>

int map[4][4];

void collapse() {
    int col, row, up;
    for (col = 0; col < 4; col++) {
        for (row = 3; row > 0; row--) { // want blame
            if (map[row][col] != 0) // want blame
                continue;
            up = row - 1;
            while (up >= 0 && map[up][col] == 0)
                up--;
            if (up < 0) {
                // nothing above
                return; // want fix.for-break.return(16, 8); fix.enough; cause.undone.hanging(1, 2, 3, 9); edit
            }
            map[row][col] = map[up][col];
            map[up][col] = 0;
        }
    }
}

void slide() {
    int col, row;
    for (col = 0; col < 4; col++) {
        for (row = 3; row > 0; row--) {
            if (map[row][col] == map[row - 1][col]) {
                map[row][col] = 2 * map[row][col];
                map[row - 1][col] = 0;
            }
        }
    }
}

void show() {
    int ans[4] = {0, 0, 0, 0};
    int col, row;
    for (row = 0; row < 4; row++)
        for (col = 0; col < 4; col++)
            if (!map[row][col])
                ans[col]++;
    for (col = 0; col < 4; col++)
        printf("%d ", ans[col]);
    printf("\n");
}

int main() {
    int n, x, y;
    scanf("%d", &n);
    for (x = 0; x < 4; x++)
        for (y = 0; y < 4; y++)
            scanf("%d", &map[x][y]);
    for (x = 0; x < n; x++) {
        collapse();
        slide();
        collapse();
    }
    show();
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
