#include <stdio.h>

int main(void) {
    int n, i, j, k, a[4][4];
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &a[i][j]);
    for (j = 0; j < n; j++) { // want cause.counter-changed(10, j); fix.shared-counter(9, j, 10); fix.enough; cause.slides.count(9, 1, 2); edit
        for (j = 0; j < 4; j++) { // want blame
            for (k = 0; k < 3; k++)
                for (i = 3; i > 0; i--)
                    if (a[i][j] == 0) {
                        a[i][j] = a[i - 1][j];
                        a[i - 1][j] = 0;
                    }
            for (i = 3; i > 0; i--)
                if (a[i][j] == a[i - 1][j]) {
                    a[i][j] *= 2;
                    a[i - 1][j] = 0;
                }
        }
    }
    for (j = 0; j < 4; j++) {
        k = 0;
        for (i = 0; i < 4; i++)
            if (a[i][j] == 0)
                k++;
        printf("%d ", k);
    }
    printf("\n");
    return 0;
}

// want mark(75)
// want verdict.wrong-answer; mistake.slides-once
// want work-on(slides); fails(slides)
