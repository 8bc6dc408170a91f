#include <stdio.h>
int b[4][4];
void settle(void) {
    int i, j, moved = 1;
    while (moved) {
        moved = 0;
        for (i = 0; i < 3; i++)
            for (j = 0; j < 4; j++)
                if (b[i][j] != 0 && b[i + 1][j] == 0) { // want blame
                    b[i + 1][j] = b[i][j];
                    b[i][j] = 0; // want fix.not-set(moved); fix.belongs.after(11); fix.enough; cause.undone.hanging(1, 2, 4, 9); edit
                }
    }
}
int main(void) {
    int i, j, k;
    int n;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &b[i][j]);
    for (k = 0; k < n; k++) {
        settle();
        for (j = 0; j < 4; j++)
            for (i = 3; i > 0; i--)
                if (b[i][j] == b[i - 1][j]) {
                    b[i][j] = b[i][j] + b[i - 1][j];
                    b[i - 1][j] = 0;
                }
        settle();
    }
    for (j = 0; j < 4; j++) {
        k = 0;
        for (i = 0; i < 4; i++)
            if (b[i][j] == 0)
                k++;
        printf("%d ", k);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; mistake.one-pass-down
// want work-on(falls); fails(falls)
