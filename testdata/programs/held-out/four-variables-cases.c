// stage none
#include <stdio.h>

int main() {
    // stage reads
    int n;
    int t[4][4];
    scanf("%d", &n);
    for (int i = 0; i < 4; i++) {
        scanf("%d %d %d %d", &t[i][0], &t[i][1], &t[i][2], &t[i][3]);
    }
    // stage slides falls merges counts prints
    for (int j = 0; j < 4; j++) {
        // stage falls merges
        int a = t[0][j];
        int b = t[1][j];
        int c = t[2][j];
        int d = t[3][j];
        // stage slides
        for (int s = 0; s < n; s++) {
            // stage falls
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
            // stage merges
            if (d == c && b == a) {
                d = d * 2;
                c = b * 2;
                b = 0;
                a = 0;
            } else if (d == c) {
                d = d * 2;
                // stage falls merges
                c = b;
                b = a;
                a = 0;
                // stage merges
            } else if (c == b) {
                c = c * 2;
                // stage falls merges
                b = a;
                a = 0;
                // stage merges
            } else if (b == a) {
                b = b * 2;
                a = 0;
            }
            // stage slides
        }
        // stage counts
        int zero = (a == 0) + (b == 0) + (c == 0) + (d == 0);
        // stage prints
        printf("%d ", zero);
        // stage slides falls merges counts prints
    }
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
