#include <stdio.h>

#define SIZE 4

int map[SIZE][SIZE];

void collapse(void)
{
    for (int c = 0; c < SIZE; c++) {
        for (int p = 0; p < SIZE; p++) {
            for (int r = SIZE - 1; r >= 0; r--) { // want fix.loop.one-too-far(11); cause.shows-on(13); edit
                if (map[r][c] == 0) {
                    map[r][c] = map[r - 1][c]; // want gcc: stray.index(-1, 3) // want blame // want page: stray.read-index(map, -1)
                    map[r - 1][c] = 0; // want page: stray.write-index(map, -1)
                }
            }
        }
    }
}

void slide(void)
{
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
// want work-on(falls); fails(falls); unwritten(merges); unknown(slides)
// want page: remark.stray-matters
// want gcc: mistake.never-merges
