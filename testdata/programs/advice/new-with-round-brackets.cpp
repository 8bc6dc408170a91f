#include <iostream>
#include <cstdio>
#include <vector>
#include <algorithm>
using namespace std;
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
int main(){ int n,b[4][4];
  cin>>n;
  for(int i=0;i<4;i++)
    for(int j=0;j<4;j++)
      cin>>b[i][j];
  int *r=new int(4); // want fix.one-new-cell(28); cause.shows-on(29); cause.luck; edit
  for(int j=0;j<4;j++) r[j]=spaces(b[0][j],b[1][j],b[2][j],b[3][j],n); // want stray.unnamed; blame
  for(int j=0;j<4;j++) cout<<r[j]<<" "; // want page: stray.unnamed
  printf("\n");
  return 0;
}

// want verdict.no-verdict; work-on(counts); fails(counts)
