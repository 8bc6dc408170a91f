#include <stdio.h>
int a[5][5];
int b[5][5];
int main(){
    int n,i,j,p;
    scanf("%d",&n);
    for(i=1;i<=4;i++)
        for(j=1;j<=4;j++)
            scanf("%d",&a[i][j]);
    for(j=1;j<=4;j++){
        p=4;
        for(i=4;i==0;i--){ // want fix.enough-for-the-stage; cause.never.loop(12, main); edit; fix.comparison.sign(12, ==)
            if(a[i][j]!=0){
                b[p][j]=a[i][j];
                p--;
            }
        }
    }
    for(i=1;i<=4;i++){
        for(j=1;j<=4;j++)
            printf("%d ",b[i][j]);
        printf("\n");
    }
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls); unwritten(counts, merges); unknown(slides, prints)
