#include <stdio.h>
int a[4][4], b[4][4];
void slide()
{
    int i, j;
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            b[i][j] = 0;
    for (j = 0; j < 4; j++) { // want blame
        int p = 3;
        int last = 0;
        for (i = 3; i >= 0; i--) {
            if (a[i][j] == 0) continue;
            b[p][j] = a[i][j];
            p--;
        }
    } // want fix.board-not-copied-back(a, b); fix.belongs.after-the-loop(17, 9); fix.enough-for-the-stage; cause.fall.short(1, 2, 2); edit
}
int main()
{
    int n, i, j;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &a[i][j]);
    for (i = 0; i < n; i++)
        slide();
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
