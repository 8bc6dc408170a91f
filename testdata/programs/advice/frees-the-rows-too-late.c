#include <stdio.h>
#include <stdlib.h>
#include <string.h>
void slide(int **b,int c){
    int *t=(int*)malloc(4*sizeof(int));
    int n=0,i,k=3;
    memset(t,0,4*sizeof(int));
    for(i=3;i>=0;i--){
        if(b[i][c]) t[n++]=b[i][c];
        b[i][c]=0;
    }
    for(i=0;i<n;i++){
        if(i+1<n && t[i]==t[i+1]){ b[k--][c]=2*t[i]; i++; }
        else b[k--][c]=t[i];
    }
    free(t);
}
int main(){
    int n,i,j;
    int **b=(int**)malloc(4*sizeof(int*));
    for(i=0;i<4;i++) b[i]=(int*)malloc(4*sizeof(int));
    scanf("%d",&n);
    for(i=0;i<4;i++) for(j=0;j<4;j++) scanf("%d",&b[i][j]);
    while(n--) for(j=0;j<4;j++) slide(b,j);
    for(j=0;j<4;j++){
        int z=0;
        for(i=0;i<4;i++) z+=b[i][j]==0;
        printf("%d ",z);
    }
    printf("\n");
    free(b);
    for(i=0;i<4;i++){
        free(b[i]); // want stray.after-free; cause.luck; edit // may gcc: crash.memory
    }
    return 0;
}

// want page: verdict.no-verdict
// may gcc: verdict.runtime-error; verdict.no-verdict
