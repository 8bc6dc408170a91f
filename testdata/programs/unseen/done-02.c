#include<stdio.h>
int main(){
    int n,a[4][4],b[4]={0};
    scanf("%d",&n);
    for(int i=0;i<4;i++){
        for(int j=0;j<4;j++){
            scanf("%d",&a[i][j]);
        }
    }
    while(n>0){
        for(int j=0;j<4;j++){ // fault
            int p=3; // fault
            //take out the numbers
            for(int i=3;i>=0;i--){ // fault
                if(a[i][j]!=0){
                    b[p]=a[i][j];
                    p--;
                }
            }
            for(int i=3;i>0;i--){
                if(b[i]==b[i-1]){
                    b[i]=b[i]*2;
                    b[i-1]=0;
                }
            }
            //put them back
            for(int i=0;i<4;i++) a[i][j]=0;
            p=3;
            for(int i=3;i>=0;i--){
                if(b[i]!=0){
                    a[p][j]=b[i];
                    p--;
                }
            }
        }
        n--;
    }
    for(int j=0;j<4;j++){
        int z=0;
        for(int i=0;i<4;i++){
            if(a[i][j]==0) z++;
        }
        printf("%d ",z);
    }
    printf("\n");
    return 0;
}
// fault in falls: the helper array b is not emptied for each column, so tiles of the previous column stay in it.
