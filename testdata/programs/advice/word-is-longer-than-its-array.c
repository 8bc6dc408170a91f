#include <stdio.h>
#include <stdlib.h>
int map[4][4];
void collapse(){
    int i,j,k;
    for(j=0;j<4;j++){
        k=3;
        for(i=3;i>=0;i--){
            if(map[i][j]!=0){
                int t=map[i][j];
                map[i][j]=0;
                map[k][j]=t;
                k--;
            }
        }
    }
}
void slide(){
    int i,j;
    collapse();
    for(j=0;j<4;j++){
        for(i=3;i>0;i--){
            if(map[i][j]==map[i-1][j]){
                map[i][j]*=2;
                map[i-1][j]=0;
            }
        }
    }
    collapse();
}
void show(){
    int i,j;
    for(j=0;j<4;j++){
        int cnt=0;
        for(i=0;i<4;i++)
            if(map[i][j]==0) cnt++;
        printf("%d ",cnt);
    }
    printf("\n");
}
int main(){
    int N,i,j;
    scanf("%d",&N);
    char s[4];
    for(i=0;i<4;i++)
        for(j=0;j<4;j++){
            scanf("%s",s); // want page: stray.overfilled(s) // want cause.luck; edit // want gcc: stray.unnamed
            map[i][j]=atoi(s); // want page: stray.unended-text(s)
        }
    for(i=0;i<N;i++)
        slide();
    show();
    return 0;
}

// want verdict.no-verdict
// want work-on(reads); fails(reads)
