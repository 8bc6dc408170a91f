#include <stdio.h>

#define SIZE 4

int map[SIZE][SIZE];

void collapse(void)
{
    for (int c = 0; c < SIZE; c++) {
        int tmp[SIZE] = {0};
        int k = SIZE - 1;
        for (int r = SIZE - 1; r >= 0; r--) { // want blame
            if (map[r][c] != 0) {
                tmp[k] = map[r][c]; // want blame
                k--;
            }
        } // want fix.not-copied-back(tmp, 14); fix.belongs.after-the-loop(17, 12); fix.enough-for-the-stage; cause.fall.short(1, 2, 2); edit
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
// want gcc: mistake.never-merges
