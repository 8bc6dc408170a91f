// stage none
#include <stdio.h>

// stage reads
int cell[16];

// stage falls
void gravity()
{
    int moved;
    do
    {
        moved = 0;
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

// stage none
int main()
{
    // stage reads
    int N;
    scanf("%d", &N);
    for (int p = 0; p < 16; p++)
        scanf("%d", &cell[p]);

    // stage slides
    for (int turn = 0; turn < N; turn++)
    {
        // stage falls
        gravity();
        // stage merges
        for (int p = 15; p >= 4; p--)
        {
            if (cell[p] == cell[p - 4])
            {
                cell[p] = 2 * cell[p];
                cell[p - 4] = 0;
            }
        }
        // stage falls merges
        gravity();
        // stage slides
    }

    // stage counts
    int holes[4] = {0, 0, 0, 0};
    for (int p = 0; p < 16; p++)
    {
        if (cell[p] == 0)
            holes[p % 4]++;
    }

    // stage prints
    for (int p = 0; p < 4; p++)
        printf("%d ", holes[p]);
    putchar('\n');
    // stage none
    return 0;
}

// want verdict.accepted
