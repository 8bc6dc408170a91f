#include <stdio.h>
int main(){
    int n,old[4][4],new[4][4]={0};
    scanf("%d",&n);
    for(int i=0;i<4;i++)
        for(int j=0;j<4;j++)
            scanf("%d",&old[i][j]);
    for(int s=0;s<n;s++){
        for(int j=0;j<4;j++){
            int pos=3,last=0;
            for(int i=3;i>=0;i--){
                if(old[i][j]==0) continue;
                if(old[i][j]==last){
                    new[pos+1][j]=last*2; // want fix.not-set(last); fix.belongs.after(14); fix.enough-for-the-stage; cause.merge.used-again(1, 14, 2, 3, 14); edit
                }else{
                    new[pos][j]=old[i][j];
                    last=old[i][j];
                    pos--;
                }
            }
        }
        for(int i=0;i<4;i++)
            for(int j=0;j<4;j++)
                old[i][j]=new[i][j];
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
// want work-on(merges); fails(merges, slides)
