#include <stdio.h>

int main(void)
{
    int N;
    int t[4][4];
    scanf("%d", &N);
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 4; x++)
            scanf("%d", &t[y][x]);

    // one slide first, repeat later
    for (int x = 0; x < 4; x++)
    {
        int list[4];
        int m = 0;
        for (int y = 3; y >= 0; y--)
        {
            if (t[y][x])
            {
                list[m] = t[y][x];
                m++;
            }
        }
        int left = m;
        for (int p = 0; p < m - 1; p++)
        {
            if (list[p] == list[p + 1])
            {
                list[p] *= 2; // want fix.not-emptied; fix.belongs.after(30); fix.enough-for-one-slide; cause.merge.used-again(1, 30, 2, 3, 30); edit
                left--;
            }
        }
        printf("%d ", 4 - left);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges); unknown(falls, slides)
