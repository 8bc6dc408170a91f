#include<stdio.h>
int m[4][4];
int i,j,k,n;
int main(){
  int done[4][4];
  while(scanf("%d",&n)){ // want fix.reads-on(6); fix.enough; cause.endless.with(8, 190, n = -190); edit
  for(i=0;i<16;i++) scanf("%d",&m[i/4][i%4]);
  while(n--){ // want blame
    for(i=0;i<4;i++) for(j=0;j<4;j++) done[i][j]=0;
    for(j=0;j<4;j++){
      for(i=2;i>=0;i--){
        if(m[i][j]==0) continue;
        k=i;
        while(k<3 && m[k+1][j]==0){
          m[k+1][j]=m[k][j];
          m[k][j]=0;
          k++;
        }
        if(k<3 && m[k+1][j]==m[k][j] && !done[k+1][j]){
          m[k+1][j]*=2;
          m[k][j]=0;
          done[k+1][j]=1;
        }
      }
    }
  }
  for(j=0;j<4;j++){
    int s=0;
    for(i=0;i<4;i++){
      if(m[i][j]==0) s++;
    }
    printf("%d ",s);
  }
  printf("\n");
  }
  return 0;
}

// want verdict.time-limit
// want work-on(reads); fails(reads)
