#include <stdio.h>
#define SIZE 4
int map[SIZE][SIZE];
void collapse(void)
{
    int moved = 1;
    while (moved) { // want blame
        moved = 0;
        for (int c = 0; c < SIZE; c++) {
            for (int r = 0; r < SIZE - 1; r++) {
                if (map[r + 1][c] == 0) { // want fix.enough-to-end; cause.endless.with(7, 218, moved = 1); edit; fix.unguarded.unless-zero(11, map[r + 1][c])
                    map[r + 1][c] = map[r][c];
                    map[r][c] = 0;
                    moved = 1;
                }
            }
        }
    }
}
void slide(void)
{
    void collapse();
    for (int c = 0; c < SIZE; c++) {
        for (int r = SIZE - 1; r > 0; r--) {
            if (map[r][c] == map[r - 1][c])
                map[r][c] *= 2;
                map[r - 1][c] = 0;
        }
    }
    collapse();
}
void show(void)
{
    for (int c = 0; c < SIZE; c++) {
        int e = 0;
        for (int r = 0; r < SIZE; r++)
            if (map[r][c] == 0) e++;
        printf("%d ", e);
    }
    printf("\n");
}
int main(void)
{
    int n;
    scanf("%d", &n);
    for (int row = 0; row < SIZE; row++)
        for (int col = 0; col < SIZE; col++)
            scanf("%d", &map[row][col]);
    for (int done = 0; done < n; done++)
        slide();
    show();
    return 0;
}

// want verdict.time-limit
// want work-on(falls); fails(falls); unknown(merges, slides, prints)
