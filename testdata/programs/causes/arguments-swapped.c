#include <stdio.h>
int a[4][4];
void sink(int r, int c)
{
    if (r == 3)
        return;
    if (a[r+1][c] == 0) {
        a[r+1][c] = a[r][c];
        a[r][c] = 0;
        sink(r + 1, c);
    }
}
void fall(int c)
{
    for (int r = 2; r >= 0; r--)
        sink(r, c);
}
void comb(int r, int c)
{
    if (r <= 0)
        return;
    if (a[r][c] == a[r-1][c]) { // want blame
        a[r][c] *= 2;
        a[r-1][c] = 0;
    }
    comb(r - 1, c);
}
void play(int n)
{
    if (n == 0)
        return;
    for (int c = 0; c < 4; c++) {
        fall(c);
        comb(c, 3); // want fix.swapped-arguments(34, comb); fix.enough; cause.undone.skipped(1, 2, 1, 22); edit
        fall(c);
    }
    play(n - 1);
}
int main()
{
    int n, i, j;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &a[i][j]);
    play(n);
    for (j = 0; j < 4; j++) {
        int cnt = 0;
        for (i = 0; i < 4; i++)
            if (a[i][j] == 0)
                cnt++;
        printf("%d ", cnt);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
