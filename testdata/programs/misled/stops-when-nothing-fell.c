#include <stdio.h>
int b[4][4];
int drop(){
  int moved=0;
  for(int j=0;j<4;j++)
    for(int t=0;t<3;t++)
      for(int i=3;i>0;i--)
        if(b[i][j]==0 && b[i-1][j]!=0){
          b[i][j]=b[i-1][j];
          b[i-1][j]=0;
          moved=1;
        }
  return moved;
}
void merge(){
  for(int j=0;j<4;j++)
    for(int i=3;i>0;i--)
      if(b[i][j]==b[i-1][j]){
        b[i][j]*=2;
        b[i-1][j]=0;
      }
}
int main(){
  int n;
  scanf("%d",&n);
  for(int i=0;i<4;i++)
    for(int j=0;j<4;j++)
      scanf("%d",&b[i][j]);
  while(n--){
    if(drop()==0)
      break; // want fix.extra.jump(31); fix.enough; edit
    merge();
  }
  for(int j=0;j<4;j++){
    int z=0;
    for(int i=0;i<4;i++)
      if(b[i][j]==0) z++;
    printf("%d ",z);
  }
  printf("\n");
  return 0;
}

// want verdict.wrong-answer; unknown(falls, merges, slides)
