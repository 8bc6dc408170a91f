#include <stdio.h>

int map[4][4];
int zeros[4];

void play()
{
  int i, j, k;
  for(j=0;j<4;j++)
  {
    int list[5]={0};
    int size=0;
    for(i=3;i>=0;i--) // want blame
    {
      if(map[i][j]!=0) // want cause.count.wrong(1, 3, 2); seen
        list[size++]=map[i][j];
      map[i][j]=0;
    }
    zeros[j]=4-size; // want blame
    k=0;
    for(i=0;i<size;i++)
    {
      map[3-k][j]=list[i];
      if(list[i]==list[i+1])
      {
        map[3-k][j]*=2;
        i++;
      }
      k++;
    }
  }
}

int main()
{
  int N, i, j;
  scanf("%d",&N);
  for(i=0;i<4;i++)
  {
    for(j=0;j<4;j++)
    {
      scanf("%d",&map[i][j]);
      if(map[i][j]==0)
        zeros[j]++;
    }
  }
  while(N>0)
  {
    play();
    N--;
  }
  for(j=0;j<4;j++)
    printf("%d ",zeros[j]);
  printf("\n");
  return 0;
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts)
// want gcc: mistake.one-too-few
