#include <stdio.h>

#define SIZE 4

int map[SIZE][SIZE];

void collapse(void)
{
}

void slide(void)
{
}

void show(void)
{
    int count = 0;
    for (int c = 0; c < SIZE; c++) { // want blame
        for (int r = 0; r < SIZE; r++) {
            if (map[r][c] == 0) count++;
        }
    }
    printf("%d ", count); // want fix.one-count(23, count, 18); fix.enough-for-the-stage; advice.number-count; edit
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
// want work-on(counts); fails(counts); unwritten(falls, merges); unknown(slides)
