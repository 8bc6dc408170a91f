#include <stdio.h>
#include <stdlib.h>
#include <string.h>
void slide(int **b,int c){
    int *t=(int*)malloc(4*sizeof(int));
    int n=0,i,k=3;
    memset(t,0,4*sizeof(int));
    for(i=3;i>=0;i--){
        if(b[i][c]) t[n++]=b[i][c]; // want page: stray.unnamed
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
    int **b=(int**)malloc(4*sizeof(int)); // want fix.ints-for-pointers(20); cause.shows-on(21); cause.luck; edit
    for(i=0;i<4;i++) b[i]=(int*)malloc(4*sizeof(int)); // want stray.unnamed; blame
    scanf("%d",&n);
    for(i=0;i<4;i++) for(j=0;j<4;j++) scanf("%d",&b[i][j]); // want page: stray.unnamed
    while(n--) for(j=0;j<4;j++) slide(b,j);
    for(j=0;j<4;j++){
        int z=0;
        for(i=0;i<4;i++) z+=b[i][j]==0;
        printf("%d ",z);
    }
    printf("\n");
    for(i=0;i<4;i++) free(b[i]);
    free(b);
    return 0;
}

// want page: verdict.no-verdict
// may gcc: verdict.runtime-error; verdict.no-verdict
// may gcc: crash.process(signal: aborted)
