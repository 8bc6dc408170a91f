#include <stdio.h>
int a[5][5];
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= 4; i++)
        for (int j = 1; j <= 4; j++)
            scanf("%d", &a[i][j]);
    while (n > 0) {
        for (int j = 1; j <= 4; j++) {
            int used[6] = {0};
            for (int i = 3; i >= 1; i--) {
                if (a[i][j] != 0) {
                    int now = i;
                    while (now < 4 && a[now + 1][j] == 0) {
                        a[now + 1][j] = a[now][j];
                        a[now][j] = 0;
                        now++;
                    }
                    if (now < 4 && a[now + 1][j] == a[now][j] && !used[now + 1]) { // want blame
                        a[now + 1][j] += a[now][j]; // want blame
                        a[now][j] = 0;
                    } // want fix.not-marked(used); fix.belongs.after-the-if(23, 20); fix.enough; cause.merge.twice(1, 21, 4, 2); edit
                }
            }
        }
        n--;
    }
    for (int j = 1; j <= 4; j++) {
        int blank = 4;
        for (int i = 1; i <= 4; i++)
            if (a[i][j]) blank--;
        printf("%d ", blank);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; mistake.merges-twice-up
// want work-on(merges); fails(merges)
