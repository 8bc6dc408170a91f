#include <stdio.h>

int main(void)
{
    int n, row, col;
    int table[4][4];

    scanf("%d", &n);
    for (row = 0; row < 4; row++)
        for (col = 0; col < 4; col++)
            scanf("%d", &table[row][col]);

    /* only 1 slide for now */
    for (col = 0; col < 4; col++) {
        int blank = 0;
        int prev = -1;
        for (row = 3; row >= 0; row--) {
            if (table[row][col] == 0) {
                blank++;
            } else if (table[row][col] == prev) {
                blank++;
                prev = -1;
            } else {
                prev = table[row][col];
            }
        }
        printf("%d ", blank);
    }
    printf("/n");
    return 0;
}

// want verdict.wrong-answer
// want fails(prints); unwritten(slides); unknown(merges); work-on(slides)
// want cause.unwritten.slides
