#include <stdio.h>
#include <string.h>

int before[4][4];
int after[4][4];

void move_down(void)
{
	memset(after, 0, sizeof(after));
	for (int x = 0; x < 4; x++) // want blame
	{
		int top = 4;
		int can_join = 0;
		for (int y = 3; y >= 0; y--)
		{
			if (before[y][x] == 0)
				continue;
			if (can_join && after[top][x] == before[y][x])
			{
				after[top][x] += before[y][x];
				can_join = 0;
			}
			else
			{
				top--;
				after[top][x] = before[y][x];
				can_join = 1;
			}
		}
	} // want fix.board-not-copied-back(before, after); fix.belongs.after-the-loop(30, 10); fix.enough; edit
}

int main(void)
{
	int times;
	scanf("%d", &times);
	for (int y = 0; y < 4; y++)
		for (int x = 0; x < 4; x++)
			scanf("%d", &before[y][x]);
	for (int t = 0; t < times; t++)
	{
		move_down();
	}
	for (int x = 0; x < 4; x++)
	{
		int empty = 0;
		while (empty < 4 && after[empty][x] == 0)
			empty++;
		printf("%d ", empty);
	}
	printf("\n");
	return 0;
}

// want verdict.wrong-answer; mistake.slides-once
// want unknown(falls, merges, slides)
