#include <stdio.h>
int g[4][4];
int merged[4][4];
void slide(){
    for(int c=0;c<4;c++){
        for(int r=2;r>=0;r--){
            if(g[r][c]==0) continue;
            int k=r;
            while(k<3 && g[k+1][c]==0){
                g[k+1][c]=g[k][c];
                g[k][c]=0;
                k++;
            }
            if(k<3 && g[k+1][c]==g[k][c] && merged[k+1][c]==0){
                g[k+1][c]*=2;
                g[k][c]=0;
                merged[k+1][c]==1; // want remark.comparison; fix.only-compares(17); fix.one-of-two; edit
            }
        }
    }
}
int main(){
    int n;
    scanf("%d",&n);
    for(int r=0;r<4;r++) for(int c=0;c<4;c++) scanf("%d",&g[r][c]);
    for(int i=0;i<n;i++) slide();
    for(int c=0;c<4;c++){
        int z=0;
        for(int r=0;r<4;r++) if(!g[r][c]) z++;
        printf("%d ",z);
    }
    printf("\n");
}

// want verdict.wrong-answer; mistake.merges-twice-up
// want work-on(merges); fails(merges)
