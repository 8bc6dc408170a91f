#include <stdio.h>

long long b[4][4];
void settle(void) {
    int i, j, moved = 1;
    while (moved) {
        moved = 0;
        for (i = 0; i < 3; i++)
            for (j = 0; j < 4; j++)
                if (b[i][j] != 0 && b[i + 1][j] == 0) {
                    b[i + 1][j] = b[i][j]; // want blame
                    b[i][j] == 0; // want remark.comparison; fix.only-compares(12); fix.enough; cause.left.moved(1, 11, 2, 1); edit
                    moved = 1;
                }
    }
}

int main(void) {
    int i, j, k;
    int n;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%lld", &b[i][j]);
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

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
