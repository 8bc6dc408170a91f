#include <stdio.h>

int map[4][4];

int main(){
  int N,i,j,k,s,moved;
  scanf("%d",&N);
  for(i=0;i<4;i++)
    for(j=0;j<4;j++)
      scanf("%d",&map[i][j]);
  for(j=0;j<4;j++){
    for(s=0;s<N;s++){
      moved=1;
      while(moved){ // want blame // fault
        moved=0;
        for(i=3;i>0;i--){
          if(map[i][j]==0){ // fault // want fix.unguarded.unless-zero(17, map[i-1][j]); fix.enough; cause.endless.with(14, 934, moved = 1); edit
            map[i][j]=map[i-1][j];
            map[i-1][j]=0;
            moved=1; // fault
          }
        }
      }
      for(i=3;i>0;i--){
        if(map[i][j]==map[i-1][j]){
          map[i][j]+=map[i-1][j];
          for(k=i-1;k>0;k--){
            map[k][j]=map[k-1][j];
          }
          map[0][j]=0;
        }
      }
    }
    int c=0;
    for(i=0;i<4;i++)
      if(!map[i][j])
        c++;
    printf("%d ",c);
  }
  printf("\n");
  return 0;
}

// Two empty cells count as a move, so the falling loop never ends.

// want verdict.time-limit
// want work-on(falls); fails(falls)
