// stage none
#include <stdio.h>
// stage reads
int b[4][4];
// stage falls
void settle(void) {
    int i, j, moved = 1;
    while (moved) {
        moved = 0;
        for (i = 0; i < 3; i++)
            for (j = 0; j < 4; j++)
                if (b[i][j] != 0 && b[i + 1][j] == 0) {
                    b[i + 1][j] = b[i][j];
                    b[i][j] = 0;
                    moved = 1;
                }
    }
}
// stage none
int main(void) {
    int i, j, k;
    // stage reads
    int n;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &b[i][j]);
    // stage slides
    for (k = 0; k < n; k++) {
        // stage falls
        settle();
        // stage merges
        for (j = 0; j < 4; j++)
            for (i = 3; i > 0; i--)
                if (b[i][j] == b[i - 1][j]) {
                    b[i][j] = b[i][j] + b[i - 1][j];
                    b[i - 1][j] = 0;
                }
        // stage falls merges
        settle();
    // stage slides
    }
    // stage counts prints
    for (j = 0; j < 4; j++) {
        // stage counts
        k = 0;
        for (i = 0; i < 4; i++)
            if (b[i][j] == 0)
                k++;
        // stage prints
        printf("%d ", k);
    // stage counts prints
    }
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
