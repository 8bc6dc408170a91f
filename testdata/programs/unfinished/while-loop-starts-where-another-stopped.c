#include <stdio.h>
int b[4][4];
int main(){
    int n,r=0,c=0;
    scanf("%d",&n);
    while(r<4){
        c=0;
        while(c<4){
            scanf("%d",&b[r][c]);
            c++;
        }
        r++;
    }
    c=0;
    while(c<4){ // want blame
        int p=3;
        r=3;
        while(r>=0){
            if(b[r][c]!=0){
                int t=b[r][c];
                b[r][c]=0;
                b[p][c]=t;
                p--;
            }
            r--;
        }
        c++;
    }
    while(c<4){ // want fix.left-by-a-loop(29, c, 15); fix.enough-for-the-stage; cause.never.loop(29, main); edit
        r=3;
        while(r>0){
            if(b[r][c]==b[r-1][c]){
                b[r][c]*=2;
                b[r-1][c]=0;
            }
            r--;
        }
        c++;
    }
    c=0;
    while(c<4){
        int z=0;
        r=0;
        while(r<4){
            if(b[r][c]==0) z++;
            r++;
        }
        printf("%d ",z);
        c++;
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; mistake.never-merges
// want work-on(merges); fails(merges); unknown(slides)
