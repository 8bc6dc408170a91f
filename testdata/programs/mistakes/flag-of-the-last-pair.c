#include <stdio.h>

int main()
{
    int n, box[5][5];
    scanf("%d", &n);
    for (int i = 1; i <= 4; i++)
        for (int j = 1; j <= 4; j++)
            scanf("%d", &box[i][j]);

    for (int j = 1; j <= 4; j++)
    {
        int moved = 1;
        while (moved)
        {
            moved = 0;
            for (int i = 4; i >= 2; i--)
            {
                if (box[i][j] == 0 && box[i-1][j] != 0)
                {
                    box[i][j] = box[i-1][j];
                    box[i-1][j] = 0;
                    moved = 1;
                }
                else
                    moved = 0; // want fix.extra.statement(26); fix.enough-for-the-stage; cause.fall.short(1, 2, 2); edit
            }
        }
    }

    for (int i = 1; i <= 4; i++)
    {
        for (int j = 1; j <= 4; j++)
            printf("%d ", box[i][j]);
        printf("\n");
    }
    return 0;
}

// want verdict.wrong-answer
// want page: progress.board.wrong(1 / 2 2 64 128 / 4 0 4 16 / 4 4 4 4 / 0 0 2 0)
// want work-on(falls); fails(falls); unwritten(counts, merges); unknown(slides, prints)
// want gcc: progress.board.fallen
