#include <stdio.h>
int a[4][4];
void down(){
int i,j,k,t;
for(j=0;j<4;j++)
for(k=0;k<3;k++)
for(i=3;i>=0;i--){
if(a[i][j]==0){
t=a[i-1][j]; // want page: stray.read-index(a, -1) // want fix.index.into(9, a[i-1][j]); fix.enough-for-the-stage; cause.left.moved(1, 11, 2, 1); edit // want gcc: stray.index(-1, 3)
a[i][j]=a[i-1][j]; // want page: stray.read-index(a, -1)
a[i-1][j]=t; // want page: stray.write-index(a, -1) // want blame
}
}
}
void add(){
int i,j;
for(j=0;j<4;j++)
for(i=3;i>0;i--){
if(a[i][j]==a[i-1][j]){
a[i][j]=a[i][j]*a[i-1][j];
a[i-1][j]=0;
}
}
}
int main(){
int n,i,j,c;
scanf("%d",&n);
for(i=0;i<4;i++)
for(j=0;j<4;j++)
scanf("%d",&a[i][j]);
for(i=0;i<n;i++){
down();
add();
down();
}
for(j=0;j<4;j++){
c=0;
for(i=0;i<4;i++)
if(a[i][j]==0)c++;
printf("%d",c);
if(j<3)printf(" ");
}
printf("\n");
return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls, prints); unknown(merges)
// want page: remark.stray-matters
