// stage none
#include <stdio.h>

// stage reads
int map[4][4];

// stage falls merges
void slideColumn(int col) {
    int list[4];
    int len = 0;
    int i;

    // stage falls
    for (i = 3; i >= 0; i--) {
        if (map[i][col] > 0) {
            list[len] = map[i][col];
            len++;
        }
    }

    // stage merges
    for (i = 0; i < len - 1; i++) {
        if (list[i] == list[i + 1]) {
            list[i] = list[i] + list[i + 1];
            for (int k = i + 1; k < len - 1; k++) {
                list[k] = list[k + 1];
            }
            len--;
        }
    }

    // stage falls merges
    for (i = 0; i < 4; i++) {
        if (i < len) {
            map[3 - i][col] = list[i];
        } else {
            map[3 - i][col] = 0;
        }
    }
}

// stage none
int main() {
    int i, j;
    // stage reads
    int N;
    scanf("%d", &N);
    for (i = 0; i < 4; i++) {
        for (j = 0; j < 4; j++) {
            scanf("%d", &map[i][j]);
        }
    }

    // stage slides
    for (i = 0; i < N; i++) {
        // stage falls merges
        for (j = 0; j < 4; j++) {
            // stage slides falls merges
            slideColumn(j);
        // stage falls merges
        }
    // stage slides
    }

    // stage counts
    int ans[4];
    for (j = 0; j < 4; j++) {
        ans[j] = 0;
        for (i = 0; i < 4; i++) {
            if (map[i][j] == 0) {
                ans[j]++;
            }
        }
    }

    // stage prints
    printf("%d %d %d %d \n", ans[0], ans[1], ans[2], ans[3]);
    // stage none
    return 0;
}

// want verdict.accepted
