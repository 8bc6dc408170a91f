#include <stdio.h>
int main(){
int n,m[4][4],x,y,k=0;
int col[4];
scanf("%d",&n);
for(y=0;y<4;y++){
for(x=0;x<4;x++){
scanf("%d",&m[y][x]);
}}
while(n>0){ // want blame
for(x=0;x<4;x++){ // want blame
for(y=0;y<4;y++) col[y]=0;
for(y=3;y>=0;y--){
if(m[y][x]!=0){col[k]=m[y][x];k++;} // want page: stray.write-index(col, 4)
}
for(y=0;y<3;y++){
if(col[y]==col[y+1]){col[y]=col[y]*col[y];col[y+1]=0;}
}
for(y=0;y<4;y++) m[3-y][x]=col[y];
} // want fix.goes-down; fix.not-stepped(n); fix.belongs.after-the-loop(20, 11); fix.enough-to-end; cause.endless.with(10, 84, n = 1); edit
}
for(x=0;x<4;x++){
int s=0;
for(y=0;y<4;y++) if(m[y][x]==0) s++;
printf("%d\n",s);
}
return 0;
}

// want verdict.time-limit
// want work-on(slides); fails(slides); unknown(falls, merges, prints)
