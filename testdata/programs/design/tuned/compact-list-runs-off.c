#include <stdio.h>

int map[4][4];

void slide()
{
	int list[4];
	int i, j, len, row;
	for (j = 0; j < 4; j++)
	{
		len = 0;
		for (i = 3; i >= 0; i--)
			if (map[i][j] != 0)
				list[len++] = map[i][j];
		row = 3;
		i = 0;
		while (i < len)
		{
			if (i+1 < len && list[i] == list[i+1])
			{
				map[row][j] = list[i]*2;
				i += 2;
			}
			else
			{
				map[row][j] = list[i];
				i++;
			}
			row--;
		}
		// 剩下的補 0
		for (i = row; i >= 0; i++) // want cause.shows-on(34); cause.crash.values(i = 8, j = 0); edit; fix.step-direction(32); fix.enough // fault
		{
			map[i][j] = 0; // want blame // want page: crash.write-index(map, 8); stray.write-index(map, 4) // want gcc: crash.memory; stray.index(4, 3) // fault
		}
	}
}

int main()
{
	int N, i, j;
	scanf("%d", &N);
	for (i = 0; i < 4; i++)
		for (j = 0; j < 4; j++)
			scanf("%d", &map[i][j]);
	for (i = 0; i < N; i++)
		slide();
	for (j = 0; j < 4; j++)
	{
		int sp = 0;
		for (i = 0; i < 4; i++)
			if (map[i][j] == 0)
				sp++;
		printf("%d ", sp);
	}
	printf("\n");
	return 0;
}

// The clearing loop counts up instead of down, runs off the board and crashes.

// want verdict.runtime-error
// want unknown(falls, merges, slides, prints)
