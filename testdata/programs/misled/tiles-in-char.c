#include <stdio.h>

#define SIZE 4

char map[SIZE][SIZE]; // want cause.value.cut(54, 4096, 0, map, 5); edit; fix.small-type(map, 5); fix.enough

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
    for (int j = 0; j < SIZE; j++) {
        int cnt = 0;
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
            scanf("%d", &map[row][col]); // want blame // want page: stray.overfilled(map) // want gcc: stray.unnamed
        }
    }
    for (int done = 0; done < n; done++) {
        slide();
    }
    show();
    return 0;
}

// want verdict.wrong-answer
// want work-on(reads); fails(reads)
