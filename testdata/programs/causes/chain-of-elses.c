#include<stdio.h>
int main(){
    int n,m[4][4];
    int c1=0,c2=0,c3=0,c4=0;
    scanf("%d",&n);
    for(int i=0;i<4;i++){
        for(int j=0;j<4;j++){
            scanf("%d",&m[i][j]);
        }
    }
    //count first, do the slide tomorrow
    for(int i=0;i<4;i++){
        if(m[i][0]==0) // want blame
            c1++;
        else if(m[i][1]==0) // want fix.else.chain(15, 13); fix.enough-for-the-stage; cause.count.wrong(2, 4, 0); edit
            c2++;
        else if(m[i][2]==0)
            c3++;
        else if(m[i][3]==0)
            c4++;
    }
    printf("%d ",c1);
    printf("%d ",c2);
    printf("%d ",c3);
    printf("%d ",c4);
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts); unwritten(falls, merges); unknown(slides)
