#include <stdio.h>

int main()
{
    int n, z[5][5];
    scanf("%d", &n);
    for (int i = 1; i <= 4; i++)
        for (int j = 1; j <= 4; j++)
            scanf("%d", &z[i][j]);
    for (int j = 1; j <= 4; j++) {
        int skip = 0;
        for (int i = 4; i >= 1; i--) {
            if (z[i][j] != 0) // want fix.else.of-the-inner-if(13, 18, 14); fix.enough-for-the-stage; edit
                if (skip > 0) { // want blame
                    z[i + skip][j] = z[i][j];
                    z[i][j] = 0;
                }
            else // want blame
                skip++;
        }
        for (int i = 4; i > 1; i--) {
            if (z[i][j] == z[i - 1][j]) {
                z[i][j] *= 2;
                z[i - 1][j] = 0;
            }
        }
        // still have to close the holes
    }
    for (int i = 1; i <= 4; i++)
        printf("%d %d %d %d\n", z[i][1], z[i][2], z[i][3], z[i][4]);
    return 0;
}

// want verdict.wrong-answer; progress.board.wrong(1 / 2 2 64 128 / 4 0 4 16 / 4 4 4 4 / 0 0 2 0)
// want work-on(falls); fails(falls, slides); unwritten(counts); unknown(prints)
