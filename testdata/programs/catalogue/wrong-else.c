#include <stdio.h>

int main(void) {
    int n;
    int m[4][4];
    scanf("%d", &n);
    for (int i = 0; i < 4; i++) {
        scanf("%d %d %d %d", &m[i][0], &m[i][1], &m[i][2], &m[i][3]);
    }
    for (int j = 0; j < 4; j++) {
        // a is the top, d is the bottom
        int a = m[0][j];
        int b = m[1][j];
        int c = m[2][j];
        int d = m[3][j];
        for (int t = 0; t < n; t++) {
            if (b == 0) {
                b = a;
                a = 0;
            }
            if (c == 0) {
                c = b;
                b = a;
                a = 0;
            }
            if (d == 0) {
                d = c;
                c = b;
                b = a;
                a = 0;
            }
            if (d == c) { // want blame
                d = d * 2;
                c = b;
                b = a;
                a = 0;
            }
            else if (c == b) { // want fix.enough; edit; fix.else.needless(38, 32)
                c = c * 2;
                b = a;
                a = 0;
            }
            else if (b == a) {
                b = b * 2;
                a = 0;
            }
        }
        printf("%d ", (a == 0) + (b == 0) + (c == 0) + (d == 0));
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; mistake.one-merge
// want work-on(merges); fails(merges)
