#include <stdio.h>
void swap(int *a,int *b){
    int *t;
    *t=*a; *a=*b; *b=*t; // want remark.unset-pointer(t)
}
int main()
{
    int m[4][4],n,i,j,t;
    scanf("%d",&n);
    for(i=0;i<4;i++)
        for(j=0;j<4;j++)
            scanf("%d",&m[i][j]);
    for(t=0;t<n;t++){
        for(j=0;j<4;j++){
            for(int r=0;r<3;r++)
            for(i=0;i<3;i++){
                if(m[i+1][j]==0){
                    m[i+1][j]=m[i][j];
                    m[i][j]=0;
                }
            }
        }
        for(j=0;j<4;j++){
            for(i=3;i>0;i--){
                if(m[i][j]==m[i-1][j]){
                    m[i][j]=m[i][j]+m[i-1][j];
                    m[i-1][j]=0;
                }
            }
        }
    }
    for(i=0;i<4;i++){
        int z=0;
        for(j=0;j<4;j++){
            if(m[j][i]==0) z++;
        }
        printf("%d ",z);
    }
    printf("\n");
    return 0;
}

// want verdict.accepted
