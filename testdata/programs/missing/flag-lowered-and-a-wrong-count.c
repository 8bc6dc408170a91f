#include <stdio.h>

int cell[16];

void gravity()
{
    int moved = 0; // want fix.set-once(moved, 7, 8); fix.enough-for-the-stage; edit
    do // want blame
    {
        for (int p = 0; p < 12; p++)
        {
            if (cell[p] != 0 && cell[p + 4] == 0)
            {
                cell[p + 4] = cell[p];
                cell[p] = 0;
                moved = 1;
            }
        }
    } while (moved == 1);
}

int main()
{
    int N;
    scanf("%d", &N);
    for (int p = 0; p < 16; p++)
        scanf("%d", &cell[p]);

    for (int turn = 0; turn < N; turn++)
    {
        gravity();
        for (int p = 15; p >= 4; p--)
        {
            if (cell[p] == cell[p - 4])
            {
                cell[p] = 2 * cell[p];
                cell[p - 4] = 0;
            }
        }
        gravity();
    }

    int holes[4] = {0, 0, 0, 0};
    for (int p = 0; p < 16; p++)
    {
        if (cell[p] < 4)
            holes[p % 4]++;
    }

    for (int p = 0; p < 4; p++)
        printf("%d ", holes[p]);
    putchar('\n');
    return 0;
}

// want verdict.time-limit; work-on(falls); fails(falls); unknown(counts)
