#include <stdio.h>
int main(){
    int n,old[4][4],new[4][4];
    scanf("%d",&n);
    for(int i=0;i<4;i++)
        for(int j=0;j<4;j++)
            scanf("%d",&old[i][j]);
    for(int s=0;s<n;s++){ // want fix.belongs.at-the-top(8); fix.enough-for-the-stage; cause.value.unset(1, 24, 1); edit; fix.not-cleared(new)
        for(int j=0;j<4;j++){
            int pos=3,last=0;
            for(int i=3;i>=0;i--){
                if(old[i][j]==0) continue;
                if(old[i][j]==last){
                    new[pos+1][j]=last*2;
                }else{
                    new[pos][j]=old[i][j];
                    last=old[i][j];
                    pos--;
                }
            }
        }
        for(int i=0;i<4;i++)
            for(int j=0;j<4;j++)
                old[i][j]=new[i][j]; // want page: remark.unset-variable(new) // want blame
    }
    for(int j=0;j<4;j++){
        int e=0;
        for(int i=0;i<4;i++)
            if(old[i][j]==0) e++;
        printf("%d ",e);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want gcc: remark.unset
// want work-on(slides); fails(slides); unknown(merges)
