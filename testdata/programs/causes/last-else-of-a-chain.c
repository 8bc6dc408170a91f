#include <stdio.h>

int main()
{
    int m[4][4];
    int n,i,j,t,a,b,c,d;
    scanf("%d",&n);
    for(i=0;i<4;i++)
        scanf("%d%d%d%d",&m[i][0],&m[i][1],&m[i][2],&m[i][3]);
    for(j=0;j<4;j++){
        a=m[0][j];
        b=m[1][j];
        c=m[2][j];
        d=m[3][j];
        for(t=0;t<n;t++){
            if(b==0){
                b=a;
                a=0;
            }
            if(c==0){
                c=b;
                b=a;
                a=0;
            }
            if(d==0){
                d=c;
                c=b;
                b=a;
                a=0;
            }
            if(d==c){ // want blame
                d=d*2;
                c=0;
            }
            else if(c==b){
                c=c*2;
                b=0;
            }
            else if(b==a){ // want fix.enough; edit; fix.else.last-of-a-chain(39, 31)
                b=b*2;
                a=0;
            }
        }
        printf("%d ",(a==0)+(b==0)+(c==0)+(d==0));
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want mistake.one-merge
// want work-on(merges); fails(merges)
