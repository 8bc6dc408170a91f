#include <stdio.h>
#include <stdbool.h>

int map[4][4];

bool slide(int c)
{
    int res[4] = {0};
    int k = 3;
    bool diff = false;
    for (int r = 3; r >= 0; r--)
    {
        if (!map[r][c])
            continue;
        if (res[k] && res[k] != map[r][c])
            k--;
        res[k] += map[r][c];
        if (res[k] != map[r][c])
            k--;
    }
    for (int r = 0; r < 4; r++)
    {
        if (map[r][c] != res[r])
            diff = true;
        map[r][c] = res[r];
    }
    return diff;
}

int main()
{
    int n;
    bool changed = true;
    scanf("%d", &n);
    for (int i = 0; i < 16; i++)
        scanf("%d", &map[i / 4][i % 4]);
    for (int i = 0; i < n && changed; i++)
    {
        changed = false;
        for (int c = 0; c < 4; c++)
            changed = changed || slide(c); // want fix.skipped-call(41, changed); fix.enough; cause.fall.short(1, 2, 4); edit
    }
    for (int c = 0; c < 4; c++)
        printf("%d ", !map[0][c] + !map[1][c] + !map[2][c] + !map[3][c]);
    printf("\n");
}

// want verdict.wrong-answer
// want unknown(falls, merges, slides)
