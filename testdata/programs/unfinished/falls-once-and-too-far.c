#include <stdio.h>
int g[5][5];
int main(){
    int n,i,j;
    printf("Enter N: ");
    scanf("%d",&n);
    for(i=1;i<=4;i++)
        for(j=1;j<=4;j++)
            scanf("%d",&g[i][j]);
    for(j=1;j<=4;j++)
        for(i=1;i<=4;i++) // want fix.loop.one-too-far(11); cause.lost.overwritten(1, 14, 2, 3, 0); edit; fix.keeps-the-tiles
            if(g[i+1][j]==0){ // want page: stray.read-index(g, 5) // want gcc: stray.index(5, 4)
                g[i+1][j]=g[i][j]; // want page: stray.write-index(g, 5)
                g[i][j]=0; // want blame
            }
    for(j=1;j<=4;j++){
        int c=0;
        for(i=1;i<=4;i++)
            if(g[i][j]==0)
                c++;
        printf("%d ",c);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls, prints); unknown(merges, slides)
