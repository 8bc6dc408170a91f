#include <stdio.h>

int a[4][4];

void down()
{
	int i,j,k,tmp;
	for(j=0;j<4;j++)
		for(k=0;k<4;k++)
			for(i=0;i<3;i++)
				if(a[i+1][j]==0)
				{
					tmp=a[i][j];
					a[i][j]=a[i+1][j];
					a[i+1][j]=tmp;
				}
}

void add()
{
	int i,j;
	// 相同的合併
	for(j=0;j<4;j++)
	{
		for(i=0;i<3;i++) // want fix.wrong-way(25); fix.enough; cause.merge.twice(1, 29, 4, 1); edit // fault
		{
			if(a[i][j]==a[i+1][j])
			{
				a[i+1][j]=a[i+1][j]*2; // want blame // fault
				a[i][j]=0;
			}
		}
	}
}

int main()
{
	int n,i,j;
	scanf("%d",&n);
	for(i=0;i<4;i++)
		for(j=0;j<4;j++)
			scanf("%d",&a[i][j]);
	while(n--)
	{
		down();
		add();
		down();
	}
	for(j=0;j<4;j++)
	{
		int zero=0;
		for(i=0;i<4;i++)
			if(a[i][j]==0)
				zero++;
		printf("%d ",zero);
	}
	printf("\n");
	return 0;
}

// The merge loop runs from the top down, so the wrong pair combines and a new tile can combine again.

// want verdict.wrong-answer; mistake.merges-twice-down
// want work-on(merges); fails(merges)
