// stage none
#include <stdio.h>
#include <string.h>

// stage reads
int now[4][4];
// stage falls merges
int next[4][4];

void build(void) {
    memset(next, 0, sizeof(next));
    for (int c = 0; c < 4; c++) {
        int bottom = 3;
        for (int r = 3; r >= 0; r--) {
            // stage falls
            if (now[r][c] == 0)
                continue;
            // stage merges
            if (next[bottom][c] == now[r][c]) {
                next[bottom][c] += now[r][c];
                bottom--;
                continue;
            }
            // stage falls
            if (next[bottom][c] != 0)
                bottom--;
            next[bottom][c] = now[r][c];
        // stage falls merges
        }
    }
}

void copy_back(void) {
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            now[r][c] = next[r][c];
}

// stage none
int main(void) {
    // stage reads
    int rounds;
    scanf("%d", &rounds);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &now[r][c]);

    // stage slides
    for (int done = 0; done < rounds; done++) {
        // stage slides falls merges
        build();
        // stage falls merges
        copy_back();
    // stage slides
    }

    // stage counts prints
    for (int c = 0; c < 4; c++) {
        // stage counts
        int filled = 0;
        for (int r = 0; r < 4; r++)
            if (now[r][c] != 0)
                filled++;
        int empty = 4 - filled;
        // stage prints
        printf("%d ", empty);
    // stage counts prints
    }
    // stage prints
    putchar('\n');
    // stage none
    return 0;
}

// want verdict.accepted
