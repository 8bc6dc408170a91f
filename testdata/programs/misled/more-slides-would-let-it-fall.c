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
    for (int r = 0; r < 3; r++) // want fix.wrong-way(15); fix.enough-for-the-stage; cause.fall.short(1, 2, 4); edit
        sink(r, c);
}
void play(int n)
{
    if (n == 0)
        return;
    for (int c = 0; c < 4; c++) {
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
// want work-on(falls); fails(falls); unwritten(merges); unknown(slides)
// want gcc: mistake.never-merges
