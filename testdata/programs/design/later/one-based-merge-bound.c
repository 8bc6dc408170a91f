#include<stdio.h>
int main(){
  int g[6][6]={0};
  int N,i,j,k,s,cnt;
  scanf("%d",&N);
  for(i=1;i<=4;i++){
    for(j=1;j<=4;j++){
      scanf("%d",&g[i][j]);
    }
  }
  for(s=0;s<N;s++){
    for(j=1;j<=4;j++){
      for(i=1;i<=4;i++){
        if(g[i][j]==0){
          for(k=i;k>=1;k--){
            g[k][j]=g[k-1][j];
          }
        }
      }
    }
    for(j=1;j<=4;j++){
      for(i=4;i>2;i--){ // want fix.loop.too-early(22); fix.enough; cause.undone.skipped(1, 2, 4, 23); edit // fault
        if(g[i][j]==g[i-1][j]){ // want blame
          g[i][j]=g[i][j]*2;
          for(k=i-1;k>=1;k--){
            g[k][j]=g[k-1][j];
          }
        }
      }
    }
  }
  for(j=1;j<=4;j++){
    cnt=0;
    for(i=1;i<=4;i++){
      if(g[i][j]==0) cnt++;
    }
    printf("%d ",cnt);
  }
  printf("\n");
  return 0;
}

// The merge loop stops one row early, so the top two rows never combine.

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
