#include <stdio.h>

int map[4][4];

void collapse()
{
}

void slide()
{
}

void show()
{
    int i, j;
    for (i = 0; i < 4; i++) {
        for (j = 0; j < 4; j++)
            printf("%5d", map[i][j]);
        printf("\n");
    }
}

int main()
{
    int N, i, j;
    scanf("%d", &N);
    for (i = 0; i < N; i++) // want fix.bound.n(27, N); fix.again-below; fix.enough-for-the-stage; cause.input.row(28, 2); edit
        for (j = 0; j < N; j++) // want blame
            scanf("%d", &map[i][j]); // want page: stray.index(4, 3)
    slide();
    show();
    return 0;
}

// want verdict.wrong-answer; progress.board.wrong(1 / 2 2 64 128 / 4 0 4 16 / 4 4 4 4 / 0 0 2 0)
// want work-on(reads); fails(reads); unknown(counts, falls, merges, slides, prints)
