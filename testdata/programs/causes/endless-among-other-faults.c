#include <stdio.h>
#include <stdlib.h>
int main(){
 int n,i,j,k,a[4][4],t[4],p;
 printf("Enter N:");
 scanf("%d",&n);
 for(i=0;i<4;i++)
  for(j=0;j<4;j++)
   scanf("%d",&a[i][j]);
 while(n>0){ // want blame
  for(j=0;j<4;j++){ // want blame
   p=0;
   for(i=3;i>0;i--)
    if(a[i][j]!=0) t[p++]=a[i][j];
   for(k=0;k<p-1;k++)
    if(t[k]==t[k+1]){ t[k]*=2; t[k+1]=0; }
   for(i=0;i<4;i++) a[3-i][j]=t[i];
  } // want fix.goes-down; fix.not-stepped(n); fix.belongs.after-the-loop(18, 11); fix.enough-to-end; cause.endless.with(10, 163, n = 1); edit
 }
 for(j=0;j<4;j++){
  k=0;
  for(i=0;i<4;i++) if(a[i][j]==0) k++;
  printf("%d\n",k);
 }
 system("pause"); // want remark.system
 return 0;
}

// want verdict.time-limit
// want work-on(slides); fails(slides); unknown(counts, falls, merges, prints)
