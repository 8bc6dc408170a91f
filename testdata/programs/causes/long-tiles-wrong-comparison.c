#include <stdio.h>
#include <string.h>

long long now[4][4];
int next[4][4];
void build(void) {
    memset(next, 0, sizeof(next));
    for (int c = 0; c < 4; c++) {
        int bottom = 3;
        for (int r = 3; r >= 0; r--) {
            if (now[r][c] > 0) // want fix.enough; cause.lost.overwritten(1, 28, 2, 3, 0); edit; fix.comparison.sign(11, >)
                continue;
            if (next[bottom][c] == now[r][c]) {
                next[bottom][c] += now[r][c];
                bottom--;
                continue;
            }
            if (next[bottom][c] != 0)
                bottom--;
            next[bottom][c] = now[r][c];
        }
    }
}

void copy_back(void) {
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            now[r][c] = next[r][c]; // want blame
}

int main(void) {
    int rounds;
    scanf("%d", &rounds);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%lld", &now[r][c]);
    for (int done = 0; done < rounds; done++) {
        build();
        copy_back();
    }
    for (int c = 0; c < 4; c++) {
        int filled = 0;
        for (int r = 0; r < 4; r++)
            if (now[r][c] != 0)
                filled++;
        int empty = 4 - filled;
        printf("%d ", empty);
    }
    putchar('\n');
    return 0;
}

// want verdict.wrong-answer
// want unknown(falls, merges, slides)
