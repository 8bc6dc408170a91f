// Style: the board stored by columns, each column passed by pointer and finished before the next.
// stage none
#include <stdio.h>

// stage falls
void pack(int *p)
{
    int w = 3;
    for (int r = 3; r >= 0; --r)
        if (p[r])
            p[w--] = p[r];
    while (w >= 0)
        p[w--] = 0;
}

// stage merges
void combine(int *p)
{
    for (int r = 3; r > 0; --r) {
        if (p[r] && p[r] == p[r - 1]) {
            p[r] <<= 1;
            p[r - 1] = 0;
            --r;
        }
    }
}

// stage none
int main(void)
{
    // stage reads
    int n, col[4][4];

    scanf("%d", &n);
    for (int i = 0; i < 16; ++i)
        scanf("%d", &col[i % 4][i / 4]);

    // stage slides falls merges counts prints
    for (int c = 0; c < 4; ++c) {
        // stage slides
        for (int t = 0; t < n; ++t) {
            // stage falls
            pack(col[c]);
            // stage merges
            combine(col[c]);
            // stage falls merges
            pack(col[c]);
        // stage slides
        }
        // stage counts
        int cnt = 0;
        for (int r = 0; r < 4; ++r)
            cnt += !col[c][r];
        // stage prints
        printf("%d ", cnt);
    // stage slides falls merges counts prints
    }
    // stage prints
    putchar('\n');
    // stage none
    return 0;
}
// want verdict.accepted
