#include <stdio.h>
int a[4][4];
void collapse()
{
    int i, j, moved;
    do {
        moved = 0;
        for (j = 0; j < 4; j++) {
            for (i = 0; i < 3; i++) {
                if (a[i][j] != 0 && a[i+1][j] == 0) {
                    a[i+1][j] = a[i][j];
                    a[i][j] = 0;
                    moved = 1;
                }
            }
        }
    } while (!moved); // want fix.bare-test.reversed(17); fix.enough-for-the-stage; cause.fall.short(1, 2, 4); edit
}
void slide()
{
    int i, j;
    collapse();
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
// want work-on(falls); fails(falls); unknown(merges, slides)
// want gcc: mistake.never-merges
