#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4
int map[HEIGHT][WIDTH]; // want blame
void show()
{
	for(int r=0;r<HEIGHT;r++)
	{
		for(int c=0;c<WIDTH;c++)
		{
			printf("%5d",map[r][c]);
		}
		printf("\n");
	}
}

int main()
{
	int N;
	int map[HEIGHT][WIDTH]; // want remark.hidden-global(map); fix.declared-again(21, map, 5); fix.enough-for-the-board; edit
	scanf("%d",&N);
	for(int r=0;r<HEIGHT;r++)
	{
		for(int c=0;c<WIDTH;c++)
		{
			scanf("%d",&map[r][c]);
		}
	}
	show();
	return 0;
}

// want verdict.wrong-answer
// want unwritten(counts, falls, merges); unknown(slides, prints)
