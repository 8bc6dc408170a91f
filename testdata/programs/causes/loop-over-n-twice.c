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
    for (t = 0; t < n; t++) { // want fix.needless-loop(11); fix.enough; cause.merge.twice(1, 23, 4, 1); edit
        for (k = 0; k < n; k++)
        for (j = 0; j < 4; j++) {
            for (int p = 0; p < 3; p++)
            for (i = 3; i > 0; i--) {
                if (a[i][j] == 0) {
                    a[i][j] = a[i-1][j];
                    a[i-1][j] = 0;
                }
            }
            for (i = 2; i >= 0; i--) {
                if (a[i][j] == a[i+1][j]) {
                    a[i+1][j] = a[i+1][j] * 2; // want blame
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
// want work-on(slides); fails(slides)
