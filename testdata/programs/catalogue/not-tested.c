#include <stdio.h>

#define HEIGHT 4
#define WIDTH 4

int a[HEIGHT][WIDTH];

void output(){
    int i, j, spaces;
    for(j=0;j<WIDTH;j++){
        spaces=0;
        for(i=0;i<HEIGHT;i++){
            if(a[i][j]==0)
                spaces++;
        }
        printf("%d ",spaces);
    }
    printf("\n");
}

int main(){
    int times, i, j, k, s, cur;
    scanf("%d",&times);
    for(i=0;i<HEIGHT;i++){
        for(j=0;j<WIDTH;j++)
            scanf("%d",&a[i][j]);
    }
    for(s=1;s<=times;s++){
        for(j=0;j<WIDTH;j++){
            int mark[HEIGHT];
            for(i=0;i<HEIGHT;i++)
                mark[i]=0;
            for(i=HEIGHT-2;i>=0;i--){
                cur=a[i][j];
                if(cur==0)
                    continue;
                a[i][j]=0;
                k=i+1;
                while(k<HEIGHT&&a[k][j]==0)
                    k++;
                if(k<HEIGHT&&a[k][j]==cur){ // want fix.not-tested(41, mark); fix.enough; cause.merge.twice(1, 42, 4, 2); edit
                    a[k][j]=cur*2; // want blame
                    mark[k]=1;
                }
                else{
                    a[k-1][j]=cur;
                }
            }
        }
    }
    output();
    return 0;
}

// want verdict.wrong-answer
// want mistake.merges-twice-up
// want work-on(merges); fails(merges)
