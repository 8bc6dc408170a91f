#include <stdio.h>

int map[4][4];

void slide(int x){
  int a=map[3][x];
  int b=map[2][x];
  int c=map[1][x];
  int d=map[0][x];
  if(c==0){
    c=d;
    d=0;
  }
  if(b==0){
    b=c;
    c=d;
    d=0;
  }
  if(a==0){
    a=b;
    b=c;
    c=d;
    d=0;
  }
  if(a==b&&c==d){
    a=a+b;
    b=c+d;
    c=0;
    d=0;
  }
  else if(a==b){
    a=a+b;
    b=c;
    c=d;
    d=0;
  }
  else if(b==c){
    b=b+c;
    c=d;
    d=0;
  }
  else if(b==d){ // want edit; fix.variable(42, b); fix.enough; cause.merge.unequal(1, 43, 4, 2) // fault
    c=c+d; // want blame // fault
    d=0;
  }
  map[3][x]=a;
  map[2][x]=b;
  map[1][x]=c;
  map[0][x]=d;
}

int main(){
  int N,i,j;
  scanf("%d",&N);
  for(i=0;i<4;i++)
    for(j=0;j<4;j++)
      scanf("%d",&map[i][j]);
  for(i=0;i<N*4;i++)
    slide(i%4);
  for(j=0;j<4;j++){
    int z=0;
    for(i=0;i<4;i++)
      if(map[i][j]==0)
        z++;
    printf("%d ",z);
  }
  printf("\n");
  return 0;
}

// The last case compares the top cell with the second cell from the bottom instead of its neighbour.

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
