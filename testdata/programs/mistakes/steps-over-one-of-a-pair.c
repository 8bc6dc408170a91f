#include <stdio.h>

int board[4][4];

void output()
{
	int i, j, zero;
	for (j = 0; j < 4; j++)
	{
		zero = 0;
		for (i = 0; i < 4; i++)
		{
			if (board[i][j] == 0)
			{
				zero++;
			}
		}
		printf("%d ", zero);
	}
	printf("\n");
}

int main()
{
	int times, i, j, k, t;
	scanf("%d", &times);
	for (i = 0; i < 4; i++)
	{
		for (j = 0; j < 4; j++)
		{
			scanf("%d", &board[i][j]);
		}
	}
	for (t = 1; t <= times; t++)
	{
		for (j = 0; j < 4; j++)
		{
			int temp[5] = {0};
			int res[4] = {0};
			int len = 0;
			for (i = 3; i >= 0; i--)
			{
				if (board[i][j] > 0)
				{
					temp[len++] = board[i][j];
				}
			}
			i = 0;
			k = 0;
			while (i < len)
			{
				if (temp[i] == temp[i + 1])
				{
					res[k] = temp[i] + temp[i + 1]; // want blame
					i++; // want fix.step-size(55); fix.enough; cause.merge.used-again(1, 54, 2, 1, 59); edit
				}
				else
				{
					res[k] = temp[i]; // want blame
					i++;
				}
				k++;
			}
			for (i = 0; i < 4; i++)
			{
				board[3 - i][j] = res[i];
			}
		}
	}
	output();
	return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
// want gcc: mistake.never-merges
