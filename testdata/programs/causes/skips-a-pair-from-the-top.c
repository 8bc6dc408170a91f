#include <stdio.h>

int map[4][4];

void collapse()
{
    int i, j, k;
    for (j = 0; j < 4; j++)
    {
        for (k = 0; k < 3; k++)
        {
            for (i = 0; i < 3; i++)
            {
                if (map[i+1][j] == 0)
                {
                    map[i+1][j] = map[i][j];
                    map[i][j] = 0;
                }
            }
        }
    }
}

void slide()
{
    int i, j;
    collapse();
    for (j = 0; j < 4; j++)
    {
        for (i = 1; i < 4; i++) // want fix.wrong-way(30); fix.enough; cause.merge.from-top(1, 34, 2, 2); edit
        {
            if (map[i][j] == map[i-1][j])
            {
                map[i][j] = map[i][j] + map[i-1][j]; // want blame
                map[i-1][j] = 0;
                i++;
            }
        }
    }
    collapse();
}

void show()
{
    int i, j, c;
    for (j = 0; j < 4; j++)
    {
        c = 0;
        for (i = 0; i < 4; i++)
            if (map[i][j] == 0)
                c++;
        printf("%d ", c);
    }
    printf("\n");
}

int main()
{
    int n, i, j;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &map[i][j]);
    for (i = 0; i < n; i++)
        slide();
    show();
    return 0;
}

// want verdict.wrong-answer; mistake.pairs-from-top
// want work-on(merges); fails(merges)
