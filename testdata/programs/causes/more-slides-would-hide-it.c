#include <stdio.h>
int map[4][4];
int space[4];

void collapse()
{
    for(int c = 0; c < 4; c++)
    {
        int gap = 0;
        for(int r = 3; r >= 0; r--)
        {
            if(map[r][c] == 0)
            {
                gap++;
            }
            else if(gap > 0)
            {
                map[r+gap][c] = map[r][c];
                map[r][c] = 0;
            }
        }
        space[c] = gap;
    }
}

void slide()
{
    collapse();
    for(int c = 0; c < 4; c++) // want blame
    {
        for(int r = 3; r > space[c]; r--)
        {
            if(map[r][c] == map[r-1][c])
            {
                map[r][c] *= 2;
                map[r-1][c] = 0;
            }
        }
    } // want fix.no-call(collapse); fix.belongs.after-the-loop(39, 29); fix.enough; cause.count.wrong(1, 3, 2); edit
}

void show()
{
    for(int c = 0; c < 4; c++)
        printf("%d ", space[c]);
    printf("\n");
}

int main()
{
    int n;
    scanf("%d", &n);
    for(int r = 0; r < 4; r++)
        for(int c = 0; c < 4; c++)
            scanf("%d", &map[r][c]);
    for(int k = 0; k < n; k++)
        slide();
    show();
    return 0;
}

// want verdict.wrong-answer
// want gcc: mistake.one-too-few
// want unknown(counts, falls)
