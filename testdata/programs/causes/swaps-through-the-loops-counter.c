#include <stdio.h>
int a[5][5];
int main(){
    int n,i,j,k,t,z=0;
    scanf("%d",&n);
    for(i=1;i<=4;i++)
        for(j=1;j<=4;j++)
            scanf("%d",&a[i][j]);
    for(t=0;t<n;t++){ // want blame
    for(j=1;j<=4;j++){
        for(k=1;k<=3;k++){
            for(i=4;i>=1;i--){
                if(a[i][j]==0){
                    t=a[i][j]; // want fix.counter-holds-a-tile(14, t, 9); fix.enough; cause.endless.with(9, 44, t = 1, n = 2); edit
                    a[i][j]=a[i-1][j];
                    a[i-1][j]=t;
                }
            }
        }
    }
    for(j=1;j<=4;j++){
        if(a[4][j]==a[3][j]){ a[4][j]*=2; a[3][j]=0; }
        if(a[3][j]==a[2][j]){ a[3][j]*=2; a[2][j]=0; }
        else if(a[2][j]==a[1][j]){ a[2][j]*=2; a[1][j]=0; }
    }
    }
    for(j=1;j<=4;j++){
        z=0;
        for(i=1;i<=4;i++)
            if(a[i][j]==0) z++;
        printf("%d ",z);
    }
    printf("\n");
    return 0;
}

// want verdict.time-limit
// want unknown(falls, slides, prints)
