#include<stdio.h>

int howmany(int t[4][4],int x)
{
  int y,s=0;
  for(y=0;y<4;y++)
  {
    if(t[y][x]==0)
      s=s+1;
    return s; // fault
  } // fault
} // fault

int main()
{
  int t[4][4];
  int N,x,y;
  scanf("%d",&N);
  for(y=0;y<4;y++)
    for(x=0;x<4;x++)
      scanf("%d",&t[y][x]);

  for(x=0;x<4;x++)
    printf("%d ",howmany(t,x));
  printf("\n");
  return 0;
}
// fault in counts: the return stands inside the loop, so only the top cell of the column is looked at.
