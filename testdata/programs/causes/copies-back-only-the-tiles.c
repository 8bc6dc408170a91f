#include <stdio.h>
int main(void)
{
    int n, a[4][4];
    scanf("%d", &n);
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            scanf("%d", &a[i][j]);
    while (n > 0) {
        for (int col = 0; col < 4; col++) {
            int t[4] = {0};
            int len = 0;
            for (int row = 3; row >= 0; row--) {
                if (a[row][col] != 0) {
                    t[len] = a[row][col]; // want blame
                    len++;
                }
            }
            int out[4] = {0};
            int m = 0;
            for (int k = 0; k < len; k++) {
                if (k + 1 < len && t[k] == t[k + 1]) {
                    out[m] = t[k] * 2;
                    k++;
                } else {
                    out[m] = t[k];
                }
                m++;
            }
            for (int k = 0; k < m; k++) // want fix.bound.part(30, m); fix.enough; cause.left.moved(1, 15, 2, 2); edit
                a[3 - k][col] = out[k];
        }
        n--;
    }
    int cnt[4] = {0};
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            if (a[i][j] == 0)
                cnt[j]++;
    printf("%d %d %d %d \n", cnt[0], cnt[1], cnt[2], cnt[3]);
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
