#include<stdio.h>
int main()
{
 int n,a[4][4],L[4],len,i,j,k,t;
 scanf("%d",&n);
 for(i=0;i<4;i++)
  for(j=0;j<4;j++)
   scanf("%d",&a[i][j]);
 for(j=0;j<4;j++)
 {
  len=0;
  for(i=3;i>=0;i--)
  {
   if(a[i][j]!=0)
   {
    L[len]=a[i][j];
    len++;
   }
  }
  for(t=0;t<n;t++)
  {
   for(i=0;i<len-1;i++)
   {
    if(L[i]==L[i+1])
    {
     L[i]=L[i]*2;
     len--;
     for(k=i+1;k<len;k++)
      L[k]=L[k+1];
    }
   }
  }
  printf("%d ",len); // want fix.prints-tiles(33); fix.enough; advice.column; edit
 }
 printf("\n");
 return 0;
}

// want verdict.wrong-answer; mistake.counts-tiles
// want work-on(counts); fails(counts)
