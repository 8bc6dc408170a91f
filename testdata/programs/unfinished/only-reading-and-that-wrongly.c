#include <stdio.h>

int main(void) {
    int n, i, j;
    int map[4][4];
    scanf("%d", &n);
    for (i = 0; i < 4; i++) {
        for (j = 0; j < 4; j++) {
            scanf("%d", &map[i][i]); // want fix.variable(9, i); fix.enough-for-the-stage; cause.input.overwritten(9, 3, map[0][0], 2); edit
        }
    }
    return 0;
}

// want verdict.wrong-answer
// want work-on(reads); fails(reads); unknown(counts, falls, merges, slides, prints)
