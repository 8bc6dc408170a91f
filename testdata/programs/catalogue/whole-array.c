#include <stdio.h>

int main() {
    int m[4][4];
    int space[4] = {4}; // want fix.fills-one-cell(5, space); fix.enough; cause.count.wrong(2, 4, 0); edit
    int times, i, c;
    scanf("%d", &times);
    for (i = 0; i < 4; i++)
        for (c = 0; c < 4; c++)
            scanf("%d", &m[i][c]);
    for (int t = 1; t <= times; t++) {
        for (c = 0; c < 4; c++) {
            for (int k = 0; k < 3; k++) {
                for (int i = 3; i > 0; i--) {
                    if (m[i][c] == 0) {
                        m[i][c] = m[i-1][c];
                        m[i-1][c] = 0;
                    }
                }
            }
            for (i = 2; i >= 0; i--) {
                if (m[i][c] != 0 && m[i][c] == m[i+1][c]) {
                    m[i+1][c] += m[i][c];
                    m[i][c] = 0;
                }
            }
        }
    }
    for (i = 0; i < 4; i++)
        for (c = 0; c < 4; c++)
            if (m[i][c] > 0) space[c]--;
    printf("%d %d %d %d \n", space[0], space[1], space[2], space[3]);
    return 0;
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts)
