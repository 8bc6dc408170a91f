#include <stdio.h>
int map[4][4];
void collapse(){
    for(int j=0;j<4;j++){
        int k=3;
        for(int i=3;i>=0;i--) if(map[i][j]){int v=map[i][j];map[i][j]=0;map[k--][j]=v;}
    }
}
void merge(){
    for(int j=0;j<4;j++)
        for(int i=3;i>0;i--)
            if(map[i][j]&&map[i][j]==map[i-1][j]){map[i][j]*=2;map[i-1][j]=0;}
}
void slide(){collapse();merge();collapse();}
void show(){
    for(int j=0;j<4;j++){
        int c=0;
        for(int i=0;i<4;i++) if(map[i][j]!=0)c++; // want cause.count.wrong(1, 4, 0); edit; fix.enough; fix.comparison.sign(18, !=)
        printf("%d ",c);
    }
    printf("\n");
}
int main(){
    int N,i,j;
    scanf("%d",&N);
    for(i=0;i<4;i++)for(j=0;j<4;j++)scanf("%d",&map[i][j]);
    for(i=0;i<N;i++)slide();
    show();
    return 0;
}

// want verdict.wrong-answer; mistake.counts-tiles; work-on(counts); fails(counts)
// want mark(10)
