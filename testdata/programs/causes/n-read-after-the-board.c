#include <stdio.h>
int main(){
    int table[4][4];
    int times;
    int c1=0,c2=0,c3=0,c4=0;
    int i,j;
    for(i=0;i<4;i++){ // want blame
        for(j=0;j<4;j++){
            scanf("%d",&table[i][j]); // want blame
        }
    }
    scanf("%d",&times); // want fix.order(7, 12); fix.enough-for-the-stage; cause.input.n-last(9, 12); edit
    for(i=0;i<4;i++){
        if(table[i][0]==0){
            c1++;
        }
        if(table[i][1]==0){
            c2++;
        }
        if(table[i][2]==0){
            c3++;
        }
        if(table[i][3]==0){
            c4++;
        }
    }
    printf("%d ",c1);
    printf("%d ",c2);
    printf("%d ",c3);
    printf("%d ",c4);
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(reads); fails(reads); unknown(falls, merges, slides)
