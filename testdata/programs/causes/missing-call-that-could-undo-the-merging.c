#include <stdio.h>
int a[4][4], b[4][4];
void fall(){
    for(int c=0;c<4;c++){
        int p=3;
        for(int r=3;r>=0;r--){
            if(a[r][c]!=0){
                b[p][c]=a[r][c];
                p--;
            }
        }
    }
}
void copy(){
    for(int r=0;r<4;r++)
        for(int c=0;c<4;c++)
            a[r][c]=b[r][c];
}
void merge(){
    for(int c=0;c<4;c++)
        for(int r=0;r<3;r++)
            if(a[r][c]==a[r+1][c]){
                a[r+1][c]*=2;
                a[r][c]=0;
            }
}
int main(){
    int n;
    scanf("%d",&n);
    for(int r=0;r<4;r++)
        for(int c=0;c<4;c++)
            scanf("%d",&a[r][c]);
    while(n--){
        fall(); // want fix.no-call(copy); fix.belongs.after(34); fix.enough-for-the-stage; cause.fall.short(1, 2, 2); edit
        merge();
    }
    for(int c=0;c<4;c++){
        int z=0;
        for(int r=0;r<4;r++) if(a[r][c]==0) z++;
        printf("%d ",z);
    }
    printf("\n");
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls, merges); unknown(slides)
