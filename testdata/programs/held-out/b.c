// Style: everything in main, short names, tabs, indices from 1 in an oversized array.
// stage none
#include<stdio.h>
int main(void)
{
	// stage reads
	int a[6][6]={0};
	int n;
	// stage none
	int i,j,k;
	// stage counts
	int c[6]={0};
	// stage reads
	scanf("%d",&n);
	for(i=1;i<=4;i++)
		for(j=1;j<=4;j++)
			scanf("%d",&a[i][j]);
	// stage slides
	while(n--)
	{
		// stage falls merges
		for(j=1;j<=4;j++)
		{
			// stage falls
			for(i=4;i>=2;i--)
			{
				if(a[i][j]==0)
				{
					for(k=i-1;k>=1;k--)
					{
						if(a[k][j]!=0)
						{
							a[i][j]=a[k][j];
							a[k][j]=0;
							break;
						}
					}
				}
			}
			// stage merges
			for(i=4;i>=2;i--)
			{
				if(a[i][j]!=0&&a[i][j]==a[i-1][j])
				{
					a[i][j]+=a[i-1][j];
					for(k=i-1;k>=1;k--)
						a[k][j]=a[k-1][j];
				}
			}
		// stage falls merges
		}
	// stage slides
	}
	// stage counts
	for(i=1;i<=4;i++)
		for(j=1;j<=4;j++)
			if(a[i][j]==0)
				c[j]++;
	// stage prints
	printf("%d %d %d %d \n",c[1],c[2],c[3],c[4]);
	// stage none
	return 0;
}
// want verdict.accepted
