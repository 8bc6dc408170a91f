#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int step(int *v,int m){
  int i,w=0;
  for(i=0;i<m;i++){
    if(i+1<m && v[i]==v[i+1]){ v[w]=v[i]*2; w++; i++; }
    else { v[w]=v[i]; w++; }
  }
  return w;
}
int spaces(int a,int b,int c,int d,int n){
  int v[4],m=0;
  if(d) v[m++]=d;
  if(c) v[m++]=c;
  if(b) v[m++]=b;
  if(a) v[m++]=a;
  while(n--) m=step(v,m);
  return 4-m;
}
int cnt[]={0}; // want fix.small-array(cnt, 21); cause.shows-on(28); cause.luck; edit
int main(){ int n,b[4][4];
  scanf("%d",&n);
  for(int i=0;i<4;i++)
    for(int j=0;j<4;j++)
      scanf("%d",&b[i][j]);
  for(int j=0;j<4;j++){
    cnt[j]=spaces(b[0][j],b[1][j],b[2][j],b[3][j],n); // want page: stray.write-index(cnt, 1) // want blame // want gcc: stray.index(1, 0)
    printf("%d ",cnt[j]); // want page: stray.read-index(cnt, 1)
  }
  printf("\n");
  return 0;
}

// want verdict.no-verdict; work-on(counts); fails(counts)
