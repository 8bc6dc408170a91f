#include <stdio.h>
int main()
{
    int n, a[4][4];
    int i, j, k, t;
    int count;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &a[i][j]);
    for (t = 0; t < n; t++) {
        for (j = 0; j < 4; j++) {
            for (i = 3; i > 0; i--) { // want fix.enough-for-the-stage; cause.fall.short(1, 2, 2); edit; fix.only-once.loop(13)
                if (a[i][j] == 0) {
                    a[i][j] = a[i-1][j];
                    a[i-1][j] = 0;
                }
            }
            for (i = 0; i < 3; i++) {
                if (a[i][j] == a[i+1][j]) {
                    a[i+1][j] = a[i+1][j] * 2;
                    a[i][j] = 0;
                }
            }
        }
    }
    for (j = 0; j < 4; j++) {
        count = 0;
        for (i = 0; i < 4; i++) {
            if (a[i][j] == 0)
                count++;
        }
        printf("%d ", count);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls, merges)
