#include <stdio.h>
int main(){
    int n;
    int b[4][4];
    int c1=0,c2=0,c3=0,c4=0;
    scanf("%d",&n);
    for(int i=0;i<4;i++){
        scanf("%d%d%d%d",&b[i][0],&b[i][1],&b[i][2],&b[i][3]);
    }
    for(int i=0;i<4;i++){
        if(b[i][0]==0){
            c1++;
        }
        else if(b[i][1]==0){ // fault
            c2++;
        }
        else if(b[i][2]==0){ // fault
            c3++;
        }
        else if(b[i][3]==0){ // fault
            c4++;
        }
    }
    printf("%d ",c1);
    printf("%d ",c2);
    printf("%d ",c3);
    printf("%d ",c4);
    printf("\n");
    return 0;
}
// fault in counts: the four tests are chained with else, so only the first space of each row is counted.
