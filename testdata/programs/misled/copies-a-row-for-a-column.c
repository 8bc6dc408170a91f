#include <stdio.h>

int main() {
    int n;
    int t[4][4];
    scanf("%d", &n);
    for (int i = 0; i < 4; i++) {
        scanf("%d %d %d %d", &t[i][0], &t[i][1], &t[i][2], &t[i][3]);
    }
    for (int j = 0; j < 4; j++) {
        int a = t[j][0]; // want fix.swapped-indices(11); fix.enough; advice.column; edit
        int b = t[1][j];
        int c = t[2][j];
        int d = t[3][j];
        for (int s = 0; s < n; s++) {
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
            if (d == c && b == a) {
                d = d * 2;
                c = b * 2;
                b = 0;
                a = 0;
            } else if (d == c) {
                d = d * 2;
                c = b;
                b = a;
                a = 0;
            } else if (c == b) {
                c = c * 2;
                b = a;
                a = 0;
            } else if (b == a) {
                b = b * 2;
                a = 0;
            }
        }
        int zero = (a == 0) + (b == 0) + (c == 0) + (d == 0);
        printf("%d ", zero);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; unknown(counts, falls, merges, slides, prints)
