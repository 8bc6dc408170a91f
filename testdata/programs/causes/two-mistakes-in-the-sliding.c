#include<stdio.h>
int main(){
    int n,i,j,k,p;
    int s[6][6]={0};
    scanf("%d",&n);
    for(i=1;i<=4;i++)
        for(j=1;j<=4;j++)
            scanf("%d",&s[i][j]);
    for(j=1;j<=4;j++){ // want blame
        int ans=0;
        while(n>0){
            for(p=1;p<=3;p++){
                for(i=1;i<4;i++){
                    if(s[i+1][j]==0){
                        s[i+1][j]=s[i][j];
                        s[i][j]=0;
                    }
                }
            }
            for(i=4;i>=2;i--){
                if(s[i][j]==s[i-1][j]){
                    s[i][j]=2*s[i][j];
                    for(k=i-1;k>1;k--){
                        s[k][j]=s[k-1][j];
                    }
                }
            }
            n--; // want fix.uses-up(n, 28, 9); fix.one-of-two; edit
        }
        for(i=1;i<=4;i++)
            if(s[i][j]==0)
                ans++;
        printf("%d ",ans);
    }
    printf("\n");
}

// want verdict.wrong-answer
// want work-on(slides); fails(slides); unknown(falls, merges)
