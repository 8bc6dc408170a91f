#include <stdio.h>

#define SIZE 4

int map[SIZE][SIZE];

void collapse(void)
{
    for (int j = 0; j < SIZE; j++) {
        for (int k = 0; k < 3; k++) {
            for (int i = SIZE - 1; i > 0; i--) {
                if (map[i][j] == 0) {
                    map[i][j] = map[i-1][j];
                    map[i-1][j] = 0;
                }
            }
        }
    }
}

void slide(void)
{
    collapse();
    for (int j = 0; j < SIZE; j++) {
        for (int i = SIZE - 1; i > 0; i--) {
            if (map[i][j] == map[i-1][j]) {
                map[i][j] *= 2;
                map[i-1][j] = 0;
            }
        }
    }
    collapse();
}

void show(void)
{
    int cnt = 0; // want cause.count.not-reset(2, 4, 8, cnt); edit; fix.set-once(cnt, 37, 38); fix.enough
    for (int j = 0; j < SIZE; j++) { // want blame
        for (int i = 0; i < SIZE; i++) {
            if (map[i][j] == 0) cnt++;
        }
        printf("%d ", cnt);
    }
    printf("\n");
}

int main(void)
{
    int n;

    scanf("%d", &n);
    for (int row = 0; row < SIZE; row++) {
        for (int col = 0; col < SIZE; col++) {
            scanf("%d", &map[row][col]);
        }
    }
    for (int done = 0; done < n; done++) {
        slide();
    }
    show();
    return 0;
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts)
