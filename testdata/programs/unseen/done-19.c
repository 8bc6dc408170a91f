#include <stdio.h>

int box[4][4];

void push(int c)
{
	int i = 3;
	while (i > 0)
	{
		int k = i - 1;
		while (k >= 0 && box[k][c] == 0)
			k--;
		if (k < 0)
			break;
		if (box[i][c] == 0)
		{
			box[i][c] = box[k][c];
			box[k][c] = 0;
			continue;
		}
		if (box[i][c] == box[k][c])
		{
			box[i][c] *= 2;
			box[k][c] = 0;
		}
		i--;
	}
}

int space(int c)
{
	static int sum = 0; // fault
	for (int i = 0; i < 4; i++)
		if (box[i][c] == 0)
			sum++;
	return sum;
}

int main()
{
	int n;
	scanf("%d", &n);
	for (int i = 0; i < 4; i++)
		for (int c = 0; c < 4; c++)
			scanf("%d", &box[i][c]);
	for (int c = 0; c < 4; c++)
	{
		for (int t = 0; t < n; t++)
			push(c);
		printf("%d ", space(c));
	}
	printf("\n");
	return 0;
}
// fault in counts: sum is static, so it keeps the spaces of the earlier columns.
