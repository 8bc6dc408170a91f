#include <stdio.h>
#include <string.h>

void pack(int *col)
{
    int tmp[4] = {0, 0, 0, 0};
    int *w = tmp + 3;
    int k;
    for (k = 3; k >= 0; k--) {
        if (*(col + k) != 0) {
            *w = *(col + k); // want blame
            w--;
        }
    }
    memcpy(col, tmp, 4); // want fix.too-few-bytes(15, memcpy); fix.enough; cause.lost.aside(1, 11, 2, 3); edit
}

void join(int *col)
{
    int *p;
    for (p = col + 3; p > col; p--) {
        if (*p == *(p - 1)) {
            *p = *p * 2;
            *(p - 1) = 0;
        }
    }
}

int zeros(int *col)
{
    int *p;
    int z = 0;
    for (p = col; p < col + 4; p++)
        if (*p == 0)
            z++;
    return z;
}

int main()
{
    int cols[4][4];
    int n, r, c;
    scanf("%d", &n);
    for (r = 0; r < 4; r++)
        for (c = 0; c < 4; c++)
            scanf("%d", &cols[c][r]);
    for (c = 0; c < 4; c++) {
        for (r = 0; r < n; r++) {
            pack(cols[c]);
            join(cols[c]);
            pack(cols[c]);
        }
        printf("%d ", zeros(cols[c]));
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
