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
            scanf("%d", &map[row][col]);
        }
    }
    for (int done = 0; done < n; done++) { // want blame
        slide();
        show(); // want fix.goes-after; edit; fix.inside.loop(59, 57); fix.enough; advice.number-count
    }
    return 0;
}

// want verdict.wrong-answer
// want work-on(prints); fails(prints)
