#include <stdio.h>

int main() {
    int a[4][4];
    int n, i, j, k, t;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &a[i][j]);
    // 一行一行處理
    for (j = 0; j < 4; j++) { // want blame
        while (n > 0) { // want blame // fault
            for (t = 0; t < 3; t++) {
                for (i = 3; i > 0; i--) {
                    if (a[i][j] == 0) {
                        a[i][j] = a[i-1][j];
                        a[i-1][j] = 0;
                    }
                }
            }
            for (i = 3; i > 0; i--) {
                if (a[i][j] == a[i-1][j]) {
                    a[i][j] *= 2;
                    for (k = i-1; k > 0; k--)
                        a[k][j] = a[k-1][j];
                    a[0][j] = 0;
                }
            }
            n--; // fault // want fix.uses-up(n, 29, 11); fix.enough; cause.slides.count(12, 0, 1); edit
        }
    }
    for (j = 0; j < 4; j++) {
        int zero = 0;
        for (i = 0; i < 4; i++)
            if (a[i][j] == 0)
                zero++;
        printf("%d ", zero);
    }
    printf("\n");
    return 0;
}

// The first column counts N down to zero, so the other columns never slide.

// want verdict.wrong-answer
// want work-on(slides); fails(slides)
