#include <stdio.h>

#define ROWS 4
#define COLS 4

int grid[ROWS][COLS];
int zeros[COLS];

void output()
{
	int j;
	for (j = 0; j < COLS; j++)
	{
		printf("%d ", zeros[j]);
	}
	printf("\n");
}

int main()
{
	int times, i, j, t, x;
	scanf("%d", &times);
	for (i = 0; i < ROWS; i++)
	{
		for (j = 0; j < COLS; j++)
		{
			scanf("%d", &grid[i][j]);
			if (grid[i][j] == 0)
			{
				zeros[j]++;
			}
		}
	}
	for (t = 1; t <= times; t++)
	{
		for (j = 0; j < COLS; j++)
		{
			int last = 0;
			zeros[j] = 0;
			for (i = 3; i >= 0; i--)
			{
				x = grid[i][j];
				grid[i][j] = 0;
				if (x == 0)
				{
					zeros[j]++;
				}
				else if (x == last)
				{
					grid[i + zeros[j] + 1][j] = x * 2;
					last = 0; // want fix.index-not-stepped(grid); fix.belongs.after(51); fix.enough; cause.count.wrong(1, 3, 2); edit
				}
				else
				{
					grid[i + zeros[j]][j] = x;
					last = x;
				}
			}
		}
	}
	output();
	return 0;
}

// want verdict.wrong-answer
// want unknown(counts, merges)
// want gcc: mistake.one-too-few
