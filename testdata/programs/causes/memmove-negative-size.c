#include <stdio.h>
#include <string.h>

typedef struct {
    int tile[4];
    int len;
} Pile;

void remove_at(Pile *p, int pos)
{
    memmove(p->tile + pos, p->tile + pos + 1, (p->len - pos - 1) * sizeof(int)); // want page: crash.memory // want page: stray.passed(piles) // want blame
    p->len--;
}

void squash(Pile *p)
{
    int k;
    for (k = 0; k + 1 < p->len; k++)
    {
        if (p->tile[k] == p->tile[k + 1])
        {
            p->tile[k] <<= 1;
            remove_at(p, k + 2); // want fix.number(23); fix.enough; cause.shows-on(11); cause.crash.values(pos = 2, piles[0].len = 2); edit
        }
    }
}

int main()
{
    int input[4][4];
    Pile piles[4];
    int N;
    int i, j;
    scanf("%d", &N);
    for (i = 0; i < 4; i++)
        scanf("%d %d %d %d", &input[i][0], &input[i][1], &input[i][2], &input[i][3]);
    for (j = 0; j < 4; j++)
    {
        piles[j].len = 0;
        for (i = 3; i >= 0; i--)
        {
            if (input[i][j] == 0)
                continue;
            piles[j].tile[piles[j].len] = input[i][j];
            piles[j].len++;
        }
    }
    for (i = 1; i <= N; i++)
        for (j = 0; j < 4; j++)
            squash(&piles[j]);
    for (j = 0; j < 4; j++)
        printf("%d ", 4 - piles[j].len);
    printf("\n");
    return 0;
}

// want verdict.runtime-error
// want work-on(merges); fails(merges)
// want gcc: crash.process(signal: segmentation fault)
