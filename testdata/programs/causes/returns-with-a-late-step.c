#include <stdio.h>
int g[4][4];
void drop(int r,int c){
    if(r<3&&g[r+1][c]==0){
        g[r+1][c]=g[r][c];
        g[r][c]=0;
        drop(r+1,c);
    }
}
void join(int r,int c){
    if(r<0) return;
    if(g[r][c]==g[r-1][c]){ // want page: stray.read-index(g, -1)
        g[r][c]+=g[r-1][c]; // want page: stray.read-index(g, -1)
        g[r-1][c]=0; // want page: stray.write-index(g, -1)
    }
    else join(r-1,c);
}
int count(int r,int c,int sum){
    if(r==4) return sum;
    if(g[r][c]==0) return count(r+1,c,sum++); // want fix.steps-too-late(20, sum); fix.enough-for-the-stage; advice.column; edit
    return count(r+1,c,sum);
}
void play(int n){
    if(n==0) return;
    for(int c=0;c<4;c++){
        for(int r=0;r<3;r++) drop(r,c);
        join(3,c);
    }
    play(n-1);
}
int main(){
    int n;
    scanf("%d",&n);
    for(int i=0;i<16;i++) scanf("%d",&g[i/4][i%4]);
    play(n);
    for(int c=0;c<4;c++) printf("%d ",count(0,c,0));
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts, falls, merges)
