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
    while(c<4){
        int p=3;
        r=3;
        while(r>=0){ // want blame
            if(b[r][c]!=0){ // want blame
                b[p][c]=b[r][c];
                b[r][c]=0;
                p--;
                r--; // want fix.goes-after; fix.inside.if(23, 19); fix.enough-to-end; cause.endless.with(18, 8543, r = 3); edit
            }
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
    printf("/n");
    return 0;
}

// want verdict.time-limit
// want work-on(falls); fails(falls); unknown(counts, merges, slides, prints)
