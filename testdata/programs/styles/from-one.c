#include <stdio.h>
int m[6][6], n, i, j, k, t;
int main() {
    scanf("%d", &n);
    for (i = 1; i <= 4; i++)
        for (j = 1; j <= 4; j++)
            scanf("%d", &m[i][j]);
    for (t = 1; t <= n; t++) {
        for (j = 1; j <= 4; j++) {
            for (i = 4; i >= 1; i--) {
                for (k = i - 1; k >= 1; k--) {
                    if (m[k][j] == 0) continue;
                    if (m[i][j] == 0) {
                        m[i][j] = m[k][j];
                        m[k][j] = 0;
                        continue;
                    }
                    if (m[i][j] == m[k][j]) {
                        m[i][j] = 2 * m[k][j];
                        m[k][j] = 0;
                    }
                    break;
                }
            }
        }
    }
    for (j = 1; j <= 4; j++) {
        for (i = 1; i <= 4 && m[i][j] == 0; i++) {}
        printf("%d ", i - 1);
    }
    printf("\n");
    return 0;
}

// want verdict.accepted
