#include <stdio.h>
int main(){
    int map[4][4],N,i,j,k,space[4];
    scanf("%d",&N);
    for(i=0;i<4;i++)
        for(j=0;j<4;j++)
            scanf("%d",&map[i][j]);
    for(i=0;i<N;i++){
        for(j=0;j<4;j++){
            for(i=3;i>0;i--){
                for(k=i-1;k>=0;k--){ // want blame
                    if(map[k][j]==0) continue;
                    if(map[i][j]==0){
                        map[i][j]=map[k][j];
                        map[k][j]=0; // want fix.no-continue(11); fix.belongs.after(15); fix.enough-for-the-stage; cause.undone.skipped(1, 2, 4, 17); edit
                    }
                    else if(map[i][j]==map[k][j]){ // want blame
                        map[i][j]*=2;
                        map[k][j]=0;
                    }
                    break;
                }
            }
        }
    }
    for(j=0;j<4;j++)
        for(i=0;i<4;i++)
            if(map[i][j]==0); // want remark.empty-body
                space[j]++; // want page: stray.read-index(space, 4) // want gcc: remark.unset-variable(space); stray.index(4, 3)
    for(j=0;j<4;j++) printf("%d ",space[j]); // want page: remark.unset-variable(space)
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges); unknown(counts, slides, prints)
