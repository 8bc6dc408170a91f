#include <stdio.h>

int main()
{
    int map[4][4];
    int i, j;
    int N;
    scanf("%d", &N);
    for (i = 0; i < 4; i++) {
        for (j = 0; j < 4; j++) {
            scanf("%d", &map[i][j]);
        }
    }
    for (int t = 0; t < N; t++) {
        for (j = 0; j < 4; j++) {
            int temp[4] = {0, 0, 0, 0};
            int len = 0;
            for (i = 3; i >= 0; i--) {
                if (map[i][j] != 0) {
                    temp[len] = map[i][j];
                    len++;
                }
                map[i][j] = 0;
            }
            int row = 3;
            for (i = 0; i < len; i++) {
                if (i + 1 < len && temp[i] == temp[i + 1]) {
                    map[row][j] = temp[i] * 2; // want blame
                    i++;
                } else { // want blame
                }
                    map[row][j] = temp[i]; // want fix.indented.else(32, 30); fix.enough; cause.merge.used-again(1, 28, 2, 1, 32); edit
                row--;
            }
        }
    }
    for (j = 0; j < 4; j++) {
        int space = 0;
        for (i = 0; i < 4; i++) {
            if (map[i][j] == 0) {
                space++;
            }
        }
        printf("%d ", space);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
// want gcc: mistake.not-doubled
