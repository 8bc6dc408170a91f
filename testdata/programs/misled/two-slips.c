#include <stdio.h>
int a[4][4];
int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            scanf("%d", &a[i][j]);
    while (n--) {
        for (int j = 0; j < 4; j++)
            for (int t = 0; t < 3; t++)
                for (int i = 3; i < 0; i--)
                    if (a[i][j] == 0) { a[i][j] = a[i - 1][j]; a[i - 1][j] = 0; }
        for (int j = 0; j < 4; j++)
            for (int i = 3; i > 0; i--)
                if (a[i][j] != a[i - 1][j]) { // want cause.merge.alone(1, 17, 2, 2); edit; fix.enough-for-the-stage; fix.comparison.sign(16, !=)
                    a[i][j] *= 2; // want blame
                    a[i - 1][j] = 0;
                }
    }
    for (int j = 0; j < 4; j++) {
        int empty = 0;
        for (int i = 0; i < 4; i++)
            if (a[i][j] == 0) empty++;
        printf("%d ", empty);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges); unknown(falls)
