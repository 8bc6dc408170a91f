#include <stdio.h>

int map[4][4];

// 順時針轉 90 度
void rotate(){
    int t[4][4];
    int i,j;
    for(i=0;i<4;i++)
        for(j=0;j<4;j++)
            t[j][3-i]=map[i][j];
    for(i=0;i<4;i++)
        for(j=0;j<4;j++)
            map[i][j]=t[i][j];
}

void pack(int *row){
    int i,k=0;
    for(i=0;i<4;i++)
        if(row[i]!=0)
            row[k++]=row[i];
    while(k<4)
        row[k++]=0;
}

void left(){
    int i,j;
    for(i=0;i<4;i++){
        pack(map[i]);
        for(j=0;j<3;j++){ // want blame // fault
            if(map[i][j]==map[i][j+1]){
                map[i][j]*=2;
                map[i][j+1]=0; // fault
            }
        } // want fix.no-call(pack); fix.belongs.after-the-loop(35, 30); fix.enough; cause.fall.short(1, 2, 3); edit
    }
}

int main(){
    int n,i,j;
    scanf("%d",&n);
    for(i=0;i<4;i++)
        for(j=0;j<4;j++)
            scanf("%d",&map[i][j]);
    while(n--){
        rotate();
        left();
        rotate();
        rotate();
        rotate();
    }
    for(j=0;j<4;j++){
        i=0;
        while(i<4&&map[i][j]==0)
            i++;
        printf("%d ",i);
    }
    printf("\n");
    return 0;
}

// The rows are not packed again after merging, so holes stay between tiles and are not counted.

// want verdict.wrong-answer; mistake.leading-spaces
// want work-on(falls); fails(falls)
