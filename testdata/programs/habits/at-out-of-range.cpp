#include <cstdio>
#include <vector>

int grid[4][4];

void drop(int c) {
    int low = 3;
    for (int r = 3; r >= 0; r--) {
        int tile = grid[r][c];
        grid[r][c] = 0;
        if (tile != 0) grid[low--][c] = tile;
    }
}

void slide(void) {
    for (int c = 0; c < 4; c++) {
        drop(c);
        for (int r = 3; r > 0; r--) {
            if (grid[r][c] == grid[r - 1][c]) {
                grid[r][c] *= 2;
                grid[r - 1][c] = 0;
            }
        }
        drop(c);
    }
}

int main(void) {
    int n;
    scanf("%d", &n);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &grid[r][c]);
    for (int i = 0; i < n; i++)
        slide();
    std::vector<int> spaces(4); // want cause.shows-on(39); cause.crash.values(r = 0, c = 4, grid[0][3] = 0); edit; fix.number(36); fix.enough
    for (int c = 1; c <= 4; c++) {
        for (int r = 0; r < 4; r++)
            if (grid[r][c - 1] == 0) spaces.at(c)++; // want crash.exception; blame
        printf("%d ", spaces.at(c));
    }
    printf("\n");
    return 0;
}

// want verdict.runtime-error
// want unknown(counts, falls, merges, slides, prints)
