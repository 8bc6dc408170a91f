#include <stdio.h>
int old[4][4], mid[4][4], neww[4][4];
int main(){
  int n,i,j,k,s;
  scanf("%d",&n);
  for(i=0;i<4;i++) for(j=0;j<4;j++) scanf("%d",&old[i][j]);
  for(s=0;s<n;s++){
    for(j=0;j<4;j++){
      k=3;
      for(i=3;i>=0;i--){
        if(old[i][j]!=0){
          mid[k][j]=old[i][j];
          k--;
        }
      }
      k=3;
      for(i=3;i>=0;i--){
        if(i>0 && mid[i][j]==mid[i-1][j]){
          neww[k][j]=mid[i][j]*2;
        }
        else{
          neww[k][j]=mid[i][j];
        }
        k--;
      }
    }
    old[4][4]=neww[4][4]; // want page: stray.read(neww) // want fix.one-of-two; fix.copies-one-cell(27, neww); edit // want gcc: stray.index(4, 3)
  }
  for(j=0;j<4;j++){
    k=0;
    for(i=0;i<4;i++) if(neww[i][j]==0) k++;
    printf("%d ",k);
  }
  printf("/n");
  return 0;
}

// want verdict.wrong-answer
// want work-on(slides); fails(slides, prints); unknown(falls, merges)
