#include <stdio.h>
int a[4][4], b[4][4];
void slide(){
    int i,j,p;
    for(i=0;i<4;i++) for(j=0;j<4;j++) b[i][j]=0;
    for(j=0;j<4;j++){
        p=3;
        for(i=3;i>=0;i--){
            if(a[i][j]==0) continue;
            if(b[p][j]==0) b[p][j]=a[i][j];
            else if(b[p][j]==a[i][j]){ b[p][j]*=2; p--; }
            else { p--; b[p][j]=a[i][j]; }
        }
    }
    a[4][4]=b[4][4]; // want page: stray.read(b) // want fix.copies-one-cell(15, b); fix.enough; edit // want gcc: stray.index(4, 3)
}
int main(){
    int n,i,j,s;
    scanf("%d",&n);
    for(i=0;i<4;i++) for(j=0;j<4;j++) scanf("%d",&a[i][j]);
    for(i=0;i<n;i++) slide();
    for(j=0;j<4;j++){
        s=0;
        for(i=0;i<4;i++) if(a[i][j]==0) s++;
        printf("%d ",s);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want gcc: mistake.never-merges
// want page: mistake.never-merges
// want unknown(falls, merges, slides)
