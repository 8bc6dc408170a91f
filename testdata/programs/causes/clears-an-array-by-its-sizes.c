#include <stdio.h>
int main(){
    int n, m[4][4], merged[4][4]={0};
    scanf("%d",&n);
    for(int i=0;i<4;i++)
        for(int j=0;j<4;j++)
            scanf("%d",&m[i][j]);
    for(int t=0;t<n;t++){
        merged[4][4]=0; // want page: stray.write-index(merged, 4) // want fix.clears-one-cell(9, merged); fix.enough; edit // want gcc: stray.index(4, 3)
        for(int j=0;j<4;j++){
            for(int i=2;i>=0;i--){
                if(m[i][j]==0) continue;
                int k=i;
                while(k<3 && m[k+1][j]==0){
                    m[k+1][j]=m[k][j];
                    m[k][j]=0;
                    k++;
                }
                if(k<3 && m[k+1][j]==m[k][j] && merged[k+1][j]==0){
                    m[k+1][j]*=2;
                    m[k][j]=0;
                    merged[k+1][j]=1;
                }
            }
        }
    }
    for(int j=0;j<4;j++){
        int s=0;
        for(int i=0;i<4;i++) if(m[i][j]==0) s++;
        printf("%d ",s);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(slides); fails(slides)
