#include <stdio.h>

int main ()
{
    int num;
    int game[5][5] = {{0}};
    int i, j, k;

    scanf ("%d", &num);
    i = 1;
    while (i <= 4) {
        j = 1;
        while (j <= 4) { // want blame
            scanf ("%d", &game[i][j]); // want blame
        }
            j = j + 1; // want fix.indented.loop(16, 13); fix.enough; cause.input.overwritten(14, 3, game[1][1], 2); edit
        i = i + 1;
    }

    int done = 0;
    while (done < num) {
        j = 1;
        while (j <= 4) {
            i = 3;
            while (i >= 1) {
                k = i;
                while (k < 4 && game[k][j] > 0) {
                    if (game[k+1][j] == 0) {
                        game[k+1][j] = game[k][j];
                        game[k][j] = 0;
                    }
                    else if (game[k+1][j] == game[k][j]) {
                        game[k+1][j] = -2 * game[k][j];
                        game[k][j] = 0;
                    }
                    else {
                        break;
                    }
                    k = k + 1;
                }
                i = i - 1;
            }
            i = 1;
            while (i <= 4) {
                if (game[i][j] < 0) {
                    game[i][j] = -game[i][j];
                }
                i = i + 1;
            }
            j = j + 1;
        }
        done = done + 1;
    }

    j = 1;
    while (j <= 4) {
        int count = 0;
        i = 1;
        while (i <= 4) {
            if (game[i][j] == 0) {
                count = count + 1;
            }
            i = i + 1;
        }
        printf ("%d ", count);
        j = j + 1;
    }
    printf ("\n");
    return 0;
}

// want verdict.time-limit; work-on(reads); fails(reads)
