#include <stdio.h>
int main()
{
int old[4][4];
int neww[4][4]={0};
int N,x,y,k,t;
scanf("%d",&N);
for(x=0;x<4;x++){
for(y=0;y<4;y++){
scanf("%d",&old[x][y]);}}
for(t=1;t<=N;t++){
k=3;
for(y=0;y<4;y++){
int wait=0;
for(x=3;x>=0;x--){
if(old[x][y]!=0&&k>=-1){
if(old[x][y]==wait){
neww[k+1][y]=wait+2;
wait=0;}
else{
neww[k][y]=old[x][y]; // want page: stray.write-index(neww, -1)
wait=old[x][y];
k--;}
}}}
for(x=0;x<4;x++){
for(y=0;y<4;y++){
neww[x][y]=old[x][y];}} // want fix.reversed-copy(27); fix.one-of-two; cause.lost.overwritten(1, 27, 4, 1, 2); edit
}
for(y=0;y<4;y++){
int z=0;
for(x=0;x<4;x++){
if(old[x][y]==0)z++;}
printf("%d ",z);}
printf("\n");
return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls); unknown(merges, slides)
// want gcc: mistake.never-merges
