// stage none
#include <stdio.h>

int main() {
    // stage reads
    int num, m[4][4];
    scanf("%d", &num);
    for (int i = 0; i < 16; i++)
        scanf("%d", &m[i / 4][i % 4]);

    // stage slides
    int round = 0;
    while (round < num) {
        // stage falls merges
        for (int c = 0; c < 4; c++) {
            int tmp[4] = {0};
            int idx = 3;
            int hold = 0;
            for (int r = 3; r >= 0; r--) {
                // stage falls
                if (m[r][c] == 0)
                    continue;
                // stage merges
                if (m[r][c] == hold) {
                    tmp[idx--] = hold * 2;
                    hold = 0;
                    continue;
                }
                // stage falls
                if (hold != 0)
                    tmp[idx--] = hold;
                // stage falls merges
                hold = m[r][c];
            }
            // stage falls
            if (hold != 0)
                tmp[idx] = hold;
            // stage falls merges
            for (int r = 0; r < 4; r++)
                m[r][c] = tmp[r];
        }
        // stage slides
        round++;
    }

    // stage counts prints
    for (int c = 0; c < 4; c++) {
        // stage counts
        int left = 4;
        for (int r = 0; r < 4; r++)
            if (m[r][c] > 0)
                left--;
        // stage prints
        printf("%d ", left);
    // stage counts prints
    }
    // stage prints
    puts("");
    // stage none
    return 0;
}

// want verdict.accepted
