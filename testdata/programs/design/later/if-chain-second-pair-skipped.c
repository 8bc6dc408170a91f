#include<stdio.h>
int a[4][4];
void down(int c)
{
	int i,k;
	for(k=0;k<3;k++)
	{
		for(i=0;i<3;i++)
		{
			if(a[i+1][c]==0)
			{
				a[i+1][c]=a[i][c];
				a[i][c]=0;
			}
		}
	}
}
int main()
{
	int n,i,j;
	int ans[4]={0,0,0,0};
	scanf("%d",&n);
	for(i=0;i<4;i++)
		scanf("%d %d %d %d",&a[i][0],&a[i][1],&a[i][2],&a[i][3]);
	while(n--)
	{
		for(j=0;j<4;j++)
		{
			down(j);
			if(a[3][j]==a[2][j]) // fault // want blame
			{
				a[3][j]*=2;
				a[2][j]=0;
			}
			else if(a[2][j]==a[1][j])
			{
				a[2][j]*=2;
				a[1][j]=0;
			}
			else if(a[1][j]==a[0][j]) // fault // want fix.else.last-of-a-chain(40, 30); fix.enough; cause.undone.skipped(1, 2, 4, 30); edit
			{
				a[1][j]*=2;
				a[0][j]=0;
			}
			down(j);
		}
	}
	for(i=0;i<4;i++)
		for(j=0;j<4;j++)
			if(!a[i][j])
				ans[j]++;
	printf("%d %d %d %d \n",ans[0],ans[1],ans[2],ans[3]);
	return 0;
}

// When the bottom pair combines, the top pair is never checked.

// want verdict.wrong-answer; mistake.one-merge
// want work-on(merges); fails(merges)
