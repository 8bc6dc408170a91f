// stage none
#include <stdio.h>
// stage reads
int m[6][6], n;
// stage none
int i, j, k, t;
int main() {
    // stage reads
    scanf("%d", &n);
    for (i = 1; i <= 4; i++)
        for (j = 1; j <= 4; j++)
            scanf("%d", &m[i][j]);
    // stage slides
    for (t = 1; t <= n; t++) {
        // stage falls merges
        for (j = 1; j <= 4; j++) {
            for (i = 4; i >= 1; i--) {
                for (k = i - 1; k >= 1; k--) {
                    if (m[k][j] == 0)
                        continue;
                    // stage falls
                    if (m[i][j] == 0) {
                        m[i][j] = m[k][j];
                        m[k][j] = 0;
                        continue;
                    }
                    // stage merges
                    if (m[i][j] == m[k][j]) {
                        m[i][j] = 2 * m[k][j];
                        m[k][j] = 0;
                    }
                    break;
                // stage falls merges
                }
            }
        }
    // stage slides
    }
    // stage counts prints
    for (j = 1; j <= 4; j++) {
        // stage counts
        for (i = 1; i <= 4 && m[i][j] == 0; i++) {
        }
        // stage counts prints
        printf("%d ", i - 1);
    }
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
