#include<stdio.h>
int main(void)
{
	int a[6][6]={0};
	int n;
	int i,j,k;
	int c[6]={0};
	scanf("%d",&n);
	for(i=1;i<=4;i++)
		for(j=1;j<=4;j++)
			scanf("%d",&a[j][i]); // want fix.swapped-indices(11); fix.one-of-two; cause.sideways(1, 24, 2, 3, 4); edit
	while(n--)
	{
		for(j=1;j<=4;j++)
		{
			for(i=4;i>=2;i--)
			{
				if(a[i][j]==0)
				{
					for(k=i-1;k>=1;k--)
					{
						if(a[k][j]!=0)
						{
							a[i][j]=a[k][j]; // want blame
							a[k][j]=0;
						}
							break;
					}
				}
			}
			for(i=4;i>=2;i--)
			{
				if(a[i][j]!=0&&a[i][j]==a[i-1][j])
				{
					a[i][j]+=a[i-1][j];
					for(k=i-1;k>=1;k--)
						a[k][j]=a[k-1][j];
				}
			}
		}
	}
	for(i=1;i<=4;i++)
		for(j=1;j<=4;j++)
			if(a[i][j]==0)
				c[j]++;
	printf("%d %d %d %d \n",c[1],c[2],c[3],c[4]);
	return 0;
}

// want verdict.wrong-answer
// want work-on(reads); fails(reads, counts); unknown(falls, merges)
// want gcc: mistake.transposed
