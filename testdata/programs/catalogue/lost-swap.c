#include<stdio.h>
int main(){
    int a[5][5];
    int n,i,j,k;
    scanf("%d",&n);
    for(i=1;i<=4;i++){
        for(j=1;j<=4;j++){
            scanf("%d",&a[i][j]);
        }
    }
    while(n>0){
        for(j=1;j<=4;j++){
            for(k=1;k<=3;k++){
                for(i=1;i<=3;i++){
                    if(a[i+1][j]==0){ // want blame
                        a[i][j],a[i+1][j]=a[i+1][j],a[i][j]; // want fix.swap.commas(16); fix.enough; cause.undone.hanging(1, 2, 3, 15); edit
                    }
                }
            }
            for(i=4;i>=2;i--){
                if(a[i][j]==a[i-1][j]){
                    a[i][j]=a[i][j]*2;
                    for(k=i-1;k>=2;k--){
                        a[k][j]=a[k-1][j];
                    }
                    a[1][j]=0;
                }
            }
        }
        n=n-1;
    }
    for(j=1;j<=4;j++){
        k=0;
        for(i=1;i<=4;i++){
            if(a[i][j]==0){
                k=k+1;
            }
        }
        printf("%d ",k);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
