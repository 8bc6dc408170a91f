#include <stdio.h>

#define SIZE 4

int map[SIZE][SIZE];

void collapse(void)
{
    for (int c = 0; c < SIZE; c++) {
        int k = SIZE - 1;
        for (int r = SIZE - 1; r >= 0; r--) {
            if (map[r][c] != 0) {
                int t = map[r][c];
                map[r][c] = 0;
                map[k][c] = t;
                k--;
            }
        }
    }
}

void slide(void)
{
    collapse();
    for (int c = 0; c < SIZE; c++) {
        for (int r = SIZE - 1; r > 0; r--) {
            if (map[r][c] == map[r - 1][c]) {
                map[r][c] *= 2; // want blame
                map[r - 1][c] == 0; // want fix.only-compares(29); fix.enough; cause.left.merged(1, 28, 2, 1); edit; remark.comparison
            }
        }
    }
    collapse();
}

void show(void)
{
    for (int c = 0; c < SIZE; c++) {
        int count = 0;
        for (int r = 0; r < SIZE; r++) {
            if (map[r][c] == 0) count++;
        }
        printf("%d ", count);
    }
    printf("\n");
}

int main(void)
{
    int n;

    scanf("%d", &n);
    for (int row = 0; row < SIZE; row++) {
        for (int col = 0; col < SIZE; col++) {
            scanf("%d", &map[row][col]);
        }
    }
    for (int done = 0; done < n; done++) {
        slide();
    }
    show();
    return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
// want gcc: mistake.never-merges
