#include <stdio.h>
#include <stdlib.h>

void fall(int **m, int c)
{
    for (int pass = 0; pass < 3; pass++)
        for (int r = 3; r > 0; r--)
            if (m[r][c] == 0) {
                m[r][c] = m[r - 1][c];
                m[r - 1][c] = 0;
            }
}

int main(void)
{
    int n;
    int **m = malloc(4 * sizeof *m);
    scanf("%d", &n);
    for (int r = 0; r < 4; r++) {
        m[r] = malloc(4 * sizeof **m);
        for (int c = 0; c < 4; c++)
            scanf("%d", &m[r][c]);
    }
    while (n--)
        for (int c = 0; c < 4; c++) {
            fall(m, c);
            for (int r = 3; r > 0; r--)
                if (m[c][r] == m[r - 1][c]) { // want fix.swapped-indices(28); fix.enough; cause.merge.alone(1, 29, 2, 2); edit
                    m[r][c] *= 2; // want blame
                    m[r - 1][c] = 0;
                }
        }
    for (int c = 0; c < 4; c++) {
        int empty = 0;
        for (int r = 0; r < 4; r++)
            empty += m[r][c] == 0;
        printf("%d ", empty);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
