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

// want verdict.wrong-answer; cause.unwritten.counts
// want work-on(counts); unwritten(counts, falls, merges); unknown(slides, prints)
