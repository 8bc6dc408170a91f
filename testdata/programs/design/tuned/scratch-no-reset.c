#include <stdio.h>

int map[4][4];
int temp[4];

void collapse(){
    int i,j,k;
    for(j=0;j<4;j++){
        k=3; // want fix.belongs.after(9); fix.enough; cause.stale(1, 18, 2, temp[3]); edit; fix.not-cleared(temp) // fault
        for(i=3;i>=0;i--){
            if(map[i][j]!=0){
                temp[k]=map[i][j];
                k--;
            }
        }
        // 放回去
        for(i=0;i<4;i++){ // fault
            map[i][j]=temp[i]; // want blame // fault
        }
    }
}

void combine(){
    int i,j;
    for(j=0;j<4;j++){
        for(i=3;i>=1;i--){
            if(map[i][j]==map[i-1][j]){
                map[i][j]=2*map[i][j];
                map[i-1][j]=0;
            }
        }
    }
}

int main(){
    int N,i,j;
    scanf("%d",&N);
    for(i=0;i<4;i++){
        for(j=0;j<4;j++){
            scanf("%d",&map[i][j]);
        }
    }
    for(i=1;i<=N;i++){
        collapse();
        combine();
        collapse();
    }
    for(j=0;j<4;j++){
        int num=0;
        for(i=0;i<4;i++)
            if(map[i][j]==0)
                num++;
        printf("%d ",num);
    }
    printf("\n");
    return 0;
}

// The scratch column is not cleared between columns, so old tiles are copied back.

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
