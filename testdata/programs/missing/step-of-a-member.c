#include <stdio.h>

typedef struct game
{
	int downs;
	int sq[4][4];
	int blanks[4];
} game_t;

void load(game_t *g)
{
	scanf("%d", &g->downs);
	for (int y = 0; y <= 3; y++)
		for (int x = 0; x <= 3; x++)
			scanf("%d", &g->sq[y][x]);
}

void press_down(game_t *g, int x)
{
	int lo = 3;
	int hi = 2;
	while (hi >= 0)
	{
		if (hi == lo || g->sq[hi][x] == 0)
		{
			hi--;
		}
		else if (g->sq[lo][x] == 0)
		{
			g->sq[lo][x] = g->sq[hi][x];
			g->sq[hi][x] = 0;
		}
		else if (g->sq[lo][x] == g->sq[hi][x])
		{
			g->sq[lo][x] *= 2;
			g->sq[hi][x] = 0;
			lo--;
		}
		else
		{
			lo--;
		}
	}
}

void find_blanks(game_t *g)
{
	for (int x = 0; x <= 3; x++)
	{
		g->blanks[x] = 0;
		for (int y = 0; y <= 3; y++)
			g->blanks[x] += !g->sq[y][x];
	}
}

void show(const game_t *g)
{
	for (int x = 0; x <= 3; x++)
		printf("%d ", g->blanks[x]);
	printf("\n");
}

int main(void)
{
	game_t g;
	load(&g);
	while (g.downs != 0) // want blame
	{
		for (int x = 0; x <= 3; x++) // want blame
			press_down(&g, x); // want fix.not-stepped(downs); fix.goes-down; fix.belongs.after-the-loop(70, 69); fix.enough; cause.endless.with(67, 250, g.downs = 1); edit
	}
	find_blanks(&g);
	show(&g);
	return 0;
}

// want verdict.time-limit; unknown(falls, merges, slides, prints)
