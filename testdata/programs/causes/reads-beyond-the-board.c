#include <stdio.h>
int main(void)
{
    int N;
    int a[4][4]; // want fix.small-array(a, 5); fix.enough-for-the-stage; cause.shows-on(10); edit
    int ans[4] = {0};
    scanf("%d", &N);
    for (int i = 1; i <= 4; i++)
        for (int j = 1; j <= 4; j++)
            scanf("%d", &a[i][j]); // want stray.index(4, 3); blame
    scanf("%d", &N);
    while (N--) {
        for (int j = 1; j <= 4; j++) {
            for (int k = 0; k < 3; k++)
                for (int i = 4; i > 1; i--)
                    if (a[i][j] == 0) { // want page: stray.read-index(a, 4)
                        a[i][j] = a[i-1][j]; // want page: stray.write-index(a, 4)
                        a[i-1][j] = 0;
                    }
            for (int i = 4; i > 1; i--)
                if (a[i][j] == a[i-1][j]) {
                    a[i][j] *= 2;
                    a[i-1][j] = 0;
                    break;
                }
        }
    }
    for (int j = 1; j <= 4; j++)
        for (int i = 1; i <= 4; i++)
            if (a[i][j] == 0)
                ans[j-1]++;
    printf("%d %d %d %d \n", ans[0], ans[1], ans[2], ans[3]);
    return 0;
}

// want verdict.wrong-answer
// want work-on(reads); fails(reads); unknown(merges)
// want gcc: mistake.one-merge
