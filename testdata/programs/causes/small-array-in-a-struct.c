#include <stdio.h>

struct column {
    int tile[3]; // want fix.small-array(tile, 4); fix.enough-for-the-stage; cause.small-array(tile, 4, 3, 4, 16, 3); edit
    int empty;
};

struct column game[4];

int main(void)
{
    int n;
    scanf("%d", &n);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &game[c].tile[r]); // want page: stray.index(3, 2) // want blame
    for (int c = 0; c < 4; c++) {
        game[c].empty = 0;
        for (int r = 0; r < 4; r++)
            if (game[c].tile[r] == 0) // want stray.index(3, 2)
                game[c].empty++;
        printf("%d ", game[c].empty);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(reads); fails(reads); unknown(falls, merges, slides)
