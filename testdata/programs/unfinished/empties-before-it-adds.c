#include <stdio.h>
int main(){
    int a[4][4],n,i,j,k,t,cnt;
    scanf("%d",&n);
    for(i=0;i<4;i++)
        for(j=0;j<4;j++)
            scanf("%d",&a[i][j]);
    for(j=0;j<4;j++)
        for(i=3;i>0;i--)
            if(a[i][j]==0)
                for(k=i-1;k>=0;k--)
                    if(a[k][j]!=0){
                        a[i][j]=a[k][j];
                        a[k][j]=0;
                        break;
                    }
    for(j=0;j<4;j++)
        for(i=3;i>0;i--)
            if(a[i][j]==a[i-1][j]){
                a[i-1][j]=0; // want fix.order(20, 21); fix.enough-for-the-stage; cause.lost.not-doubled(1, 20, 2, 3); edit
                a[i][j]=a[i][j]+a[i-1][j]; // want blame
            }
    for(j=0;j<4;j++){
        cnt=0;
        for(i=0;i<4;i++)
            if(a[i][j]==0)
                cnt++;
        printf("%d ",cnt);
    }
    return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges, prints); unwritten(slides)
// want gcc: mistake.slides-once
