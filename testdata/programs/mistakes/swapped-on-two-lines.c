#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int grid[HEIGHT][WIDTH];
int temp[4];

void moveDown(int c)
{
	int r, k, len;
	len=0;
	for(r=3; r>=0; r--)
	{
		if(grid[r][c]!=0)
		{
			temp[len]=grid[r][c];
			len++;
		}
	}
	for(k=0; k<len; k++)
	{
		grid[c][3-k]=temp[k]; // want fix.swapped-indices(23); fix.again-below; fix.enough; cause.merge.alone(1, 39, 2, 3); edit
	}
	for(k=len; k<4; k++)
	{
		grid[c][3-k]=0;
	}
}

void slide(int c)
{
	int r;
	moveDown(c);
	for(r=2; r>=0; r--)
	{
		if(grid[r][c]==grid[r+1][c])
		{
			grid[r+1][c]=grid[r+1][c]+grid[r][c]; // want blame
			grid[r][c]=0;
		}
	}
	moveDown(c);
}

void output()
{
	int r, c, count;
	for(c=0; c<WIDTH; c++)
	{
		count=4;
		for(r=0; r<HEIGHT; r++)
		{
			if(grid[r][c]!=0)
			{
				count--;
			}
		}
		printf("%d ", count);
	}
	printf("\n");
}

int main(void)
{
	int times, step;
	int r, c;
	scanf("%d", &times);
	for(r=0; r<HEIGHT; r++)
	{
		for(c=0; c<WIDTH; c++)
		{
			scanf("%d", &grid[r][c]);
		}
	}
	for(step=1; step<=times; step++)
	{
		for(c=0; c<WIDTH; c++)
		{
			slide(c);
		}
	}
	output();
	return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
