// stage none
#include<stdio.h>
int main(){
    // stage reads
    int N,map[4][4];
    scanf("%d",&N);
    for(int i=0;i<4;i++){
        for(int j=0;j<4;j++){
            scanf("%d",&map[i][j]);
        }
    }
    // stage slides
    while(N--){
        // stage falls merges
        for(int j=0;j<4;j++){
            // stage falls
            int tmp[4]={0};
            int len=0;
            for(int i=3;i>=0;i--){
                if(map[i][j]!=0){
                    tmp[len]=map[i][j];
                    len++;
                }
            }
            // stage merges
            int res[4]={0};
            int m=0;
            for(int i=0;i<len;i++){
                if(i+1<len&&tmp[i]==tmp[i+1]){
                    res[m]=tmp[i]*2;
                    i++;
                }
                else{
                    res[m]=tmp[i];
                }
                m++;
            }
            // stage falls merges
            for(int i=0;i<4;i++){
                map[3-i][j]=res[i];
            }
        }
        // stage slides
    }
    // stage counts
    int ans[4]={0};
    for(int i=0;i<4;i++){
        for(int j=0;j<4;j++){
            if(map[i][j]==0){
                ans[j]++;
            }
        }
    }
    // stage prints
    for(int j=0;j<4;j++){
        printf("%d ",ans[j]);
    }
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
