#include<stdio.h>
int a[4][4];
int main()
{
int n,i,j,k;
scanf("%d",&n);
for(i=0;i<4;i++)
for(j=0;j<4;j++)
scanf("%d",&a[i][j]);
for(;n>0;n--)
{
  for(j=0;j<4;j++)
  {
    for(i=1;i<4;i++)
      if(a[i][j]==0)
      {
        for(k=i;k>0;k--) a[k][j]=a[k-1][j];
        a[0][j]=0;
      }
    i=3;
    while(i>0)
    {
      if(a[i][j]!=0&&a[i][j]==a[i-1][j])
      {
        a[i][j]=a[i][j]*2;
        for(k=i-1;k>0;k--) a[k][j]=a[k-1][j];
        a[0][j]=0;
      }
      else i--; // fault
    }
  }
}
for(j=0;j<4;j++)
{
  k=0;
  for(i=0;i<4;i++) if(a[i][j]==0) k++;
  printf("%d ",k);
}
printf("\n");
return 0;
}
// fault in merges: i moves up only when nothing merged, so a freshly merged tile can merge again in the same slide.
