#include <stdio.h>

void slide_left(int row[4])
{
    int out[4] = {0, 0, 0, 0};
    int k = 0, last = 0;
    for (int i = 0; i < 4; i++) {
        if (row[i] == 0) continue;
        if (row[i] == last) {
            out[k - 1] = last * 2; // want blame
            last = 0;
        } else {
            out[k++] = row[i];
            last = row[i];
        }
    }
    for (int i = 0; i < 4; i++) row[i] = out[i];
}

int main(void)
{
    int n, grid[4][4], line[4];
    scanf("%d", &n);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &grid[r][c]);

    for (int c = 0; c < 4; c++) {
        for (int r = 0; r < 4; r++)
            line[r] = grid[r][c]; // want fix.wrong-end(30); fix.enough; cause.merge.from-top(1, 10, 2, 2); edit
        for (int t = 0; t < n; t++)
            slide_left(line);
        int empty = 0;
        for (int r = 0; r < 4; r++)
            if (line[r] == 0) empty++;
        printf("%d ", empty);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want mistake.pairs-from-top
// want unknown(falls, merges, slides)
