// stage none
#include <stdio.h>

int main ()
{
    // stage reads
    int num;
    int game[5][5] = {{0}};
    // stage none
    int i, j, k;

    // stage reads
    scanf ("%d", &num);
    i = 1;
    while (i <= 4) {
        j = 1;
        while (j <= 4) {
            scanf ("%d", &game[i][j]);
            j = j + 1;
        }
        i = i + 1;
    }

    // stage slides
    int done = 0;
    while (done < num) {
        // stage falls merges
        j = 1;
        while (j <= 4) {
            i = 3;
            while (i >= 1) {
                k = i;
                while (k < 4 && game[k][j] > 0) {
                    // stage falls
                    if (game[k+1][j] == 0) {
                        game[k+1][j] = game[k][j];
                        game[k][j] = 0;
                    }
                    // stage merges
                    else if (game[k+1][j] == game[k][j]) {
                        game[k+1][j] = -2 * game[k][j];
                        game[k][j] = 0;
                    }
                    // stage falls merges
                    else {
                        break;
                    }
                    k = k + 1;
                }
                i = i - 1;
            }
            // stage merges
            i = 1;
            while (i <= 4) {
                if (game[i][j] < 0) {
                    game[i][j] = -game[i][j];
                }
                i = i + 1;
            }
            // stage falls merges
            j = j + 1;
        }
        // stage slides
        done = done + 1;
    }

    // stage counts prints
    j = 1;
    while (j <= 4) {
        // stage counts
        int count = 0;
        i = 1;
        while (i <= 4) {
            if (game[i][j] == 0) {
                count = count + 1;
            }
            i = i + 1;
        }
        // stage prints
        printf ("%d ", count);
        // stage counts prints
        j = j + 1;
    }
    // stage prints
    printf ("\n");
    // stage none
    return 0;
}

// want verdict.accepted
