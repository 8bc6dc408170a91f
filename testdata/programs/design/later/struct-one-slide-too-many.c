#include <stdio.h>

typedef struct {
    int cell[4][4];
    int step;
} Game;

Game game;

void doColumn(int c)
{
    int list[5] = {0};
    int size = 0, pos = 3, i;
    for (i = 3; i >= 0; i--) {
        if (game.cell[i][c] != 0)
            list[size++] = game.cell[i][c];
        game.cell[i][c] = 0;
    }
    for (i = 0; i < size; i++) {
        if (list[i] == list[i + 1]) {
            game.cell[pos][c] = list[i] * 2;
            i++;
        }
        else
            game.cell[pos][c] = list[i];
        pos--;
    }
}

int main()
{
    int i, j;
    scanf("%d", &game.step);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &game.cell[i][j]);
    while (game.step >= 0) { // want cause.slides.count(37, 2, 1); edit; fix.enough; fix.comparison.sign(37, >=) // fault
        for (j = 0; j < 4; j++)
            doColumn(j);
        game.step--;
    }
    for (j = 0; j < 4; j++) {
        int blank = 0;
        for (i = 0; i < 4; i++)
            if (game.cell[i][j] == 0)
                blank++;
        printf("%d ", blank);
    }
    printf("\n");
    return 0;
}

// The main loop slides N+1 times.

// want verdict.wrong-answer; mistake.one-too-many
// want work-on(slides); fails(slides)
