#include <stdio.h>

int main()
{
    int n, p[5][5], q[5][5] = {0};
    int i, j, top, used;
    scanf("%d", &n);
    for (i = 1; i < 5; i++)
        for (j = 1; j < 5; j++)
            scanf("%d", &p[i][j]);

    for (j = 1; j < 5; j++) {
        top = 5;
        used = 0;
        for (i = 4; i > 0; i--) {
            if (p[i][j] != 0) {
                if (top < 5 && used == 0 && q[top][j] == p[i][j]) {
                    q[top][j] = q[top][j] * 2;
                    used = 1;
                }
                else {
                    top = top - 1;
                    q[top][j] = p[i][j]; // want fix.not-set(used); fix.belongs.after(23); fix.enough-for-one-slide; edit
                }
            }
        }
        printf("%d ", top - 1);
    }
    printf("\n");
    // still need to use n
    return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges); unknown(falls, slides)
