#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int step(int *v,int m){
  int i,w=0;
  for(i=0;i<m;i++){
    if(i+1<m && v[i]==v[i+1]){ v[w]=v[i]*2; w++; i++; } // want page: stray.after-free
    else { v[w]=v[i]; w++; }
  }
  return w;
}
int main(){ int n,b[4][4];
  scanf("%d",&n);
  for(int i=0;i<4;i++)
    for(int j=0;j<4;j++)
      scanf("%d",&b[i][j]);
  for(int j=0;j<4;j++){
    int *v=malloc(sizeof(int)),m=0;
    for(int i=3;i>=0;i--) if(b[i][j]){
      realloc(v,(m+1)*sizeof(int)); // want page: stray.after-free // want fix.dropped-block(20); cause.luck; edit
      v[m++]=b[i][j]; // want page: stray.unnamed // want gcc: stray.after-free
    }
    for(int s=0;s<n;s++) m=step(v,m);
    printf("%d ",4-m);
  }
  printf("\n");
  return 0;
}

// want verdict.no-verdict; unknown(falls)
