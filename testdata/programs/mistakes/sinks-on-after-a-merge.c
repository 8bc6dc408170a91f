#include <stdio.h>

#define HEIGHT 4
#define WIDTH 4

int map[HEIGHT][WIDTH];

void show()
{
	int i, j, spaces;
	for (j = 0; j < WIDTH; j++)
	{
		spaces = HEIGHT;
		for (i = 0; i < HEIGHT; i++)
		{
			if (map[i][j] != 0)
			{
				spaces--;
			}
		}
		printf("%d ", spaces);
	}
	printf("\n");
}

void slide()
{
	int i, j, k;
	for (j = 0; j < WIDTH; j++)
	{
		int flag[4] = {0};
		for (i = 2; i >= 0; i--)
		{
			if (map[i][j] == 0)
			{
				continue;
			}
			for (k = i; k < 3; k++) // want blame
			{
				if (map[k + 1][j] == 0)
				{
					map[k + 1][j] = map[k][j];
					map[k][j] = 0;
				}
				else if (map[k + 1][j] == map[k][j] && !flag[k + 1])
				{
					map[k + 1][j] *= 2; // want blame
					map[k][j] = 0;
					flag[k + 1] = 1; // want fix.no-break(38); fix.belongs.after(49); fix.enough; cause.merge.twice(1, 47, 4, 1); edit
				}
				else
				{
					break;
				}
			}
		}
	}
}

int main()
{
	int N, i, j;
	scanf("%d", &N);
	for (i = 0; i < HEIGHT; i++)
	{
		for (j = 0; j < WIDTH; j++)
		{
			scanf("%d", &map[i][j]);
		}
	}
	for (i = 0; i < N; i++)
	{
		slide();
	}
	show();
	return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
