#include <stdio.h>
int s[4][4];

void luo(int j){
    int flag;
    do{
        flag=0;
        for(int i=3;i>0;i--){
            if(s[i][j]==0&&s[i-1][j]!=0){
                s[i][j]=s[i-1][j];
                s[i-1][j]=0;
                flag=1;
            }
        }
    }while(flag==1);
}

int main(){
    int n;
    scanf("%d",&n);
    for(int i=0;i<4;i++)
        for(int j=0;j<4;j++)
            scanf("%d",&s[i][j]);
    for(int j=0;j<4;j++){
        luo(j);
        for(int i=3;i>0;i--){
            if(s[i][j]==s[i-1][j]);{ // fault
                s[i][j]+=s[i-1][j];
                s[i-1][j]=0;
            }
        }
        luo(j);
    }
    for(int j=0;j<4;j++){
        int ans=0;
        for(int i=0;i<4;i++)
            if(s[i][j]==0) ans++;
        printf("%d ",ans);
    }
    printf("\n");
    return 0;
}
// fault in merges: a semicolon ends the if, so neighbours are added whether they are equal or not.
