#include <stdio.h>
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
    char out[8];
    for(j=0;j<4;j++){
        int cnt=0;
        for(i=0;i<4;i++)
            if(map[i][j]==0) cnt++;
        sprintf(out+2*j,"%d ",cnt); // want page: stray.overfilled(out) // want cause.luck; edit // want gcc: stray.unnamed
    }
    printf("%s\n",out); // want page: stray.unended-text(out)
}
int main(){
    int N,i,j;
    scanf("%d",&N);
    for(i=0;i<4;i++)
        for(j=0;j<4;j++)
            scanf("%d",&map[i][j]);
    for(i=0;i<N;i++)
        slide();
    show();
    return 0;
}

// want verdict.no-verdict
// want work-on(prints); fails(prints)
