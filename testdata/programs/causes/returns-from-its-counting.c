#include <stdio.h>

struct game {
    int n;
    int sq[4][4];
};

void load(struct game *g)
{
    scanf("%d", &g->n);
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            scanf("%d", &g->sq[i][j]);
}

void move(struct game *g)
{
    /* not done */
}

int gaps(struct game *g, int c)
{
    int found = 0;
    for (int i = 0; i < 4; i++) {
        if (g->sq[i][c] == 0) {
            found++;
        }
        return found; // want fix.extra.jump(28); fix.enough-for-the-stage; advice.column; edit
    }
    return found;
}

int main()
{
    struct game g;
    load(&g);
    for (int i = 0; i < g.n; i++)
        move(&g);
    for (int c = 0; c < 4; c++)
        printf("%d ", gaps(&g, c));
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts); unwritten(falls, merges); unknown(slides)
