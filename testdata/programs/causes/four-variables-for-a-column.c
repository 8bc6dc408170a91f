#include<stdio.h>
int main(){
    int m[4][4],n,i,j,k,a,b,c,d;
    scanf("%d",&n);
    for(i=0;i<4;i++)
        scanf("%d%d%d%d",&m[i][0],&m[i][1],&m[i][2],&m[i][3]);
    for(j=0;j<4;j++){
        a=m[0][j];
        b=m[1][j];
        c=m[2][j];
        d=m[3][j];
        for(i=0;i<n;i++){
            for(k=0;k<3;k++){
                if(d==0){
                    d=c;
                    c=0;
                }
                if(c==0){
                    c=b;
                    b=0;
                }
                if(b==0){
                    b=a;
                    a=0;
                }
            }
            if(a==b==c==d){ // want blame
                d=d*2;
                c=b*2;
                b=0;
                a=0;
            }
            else if(c==d){
                d=d*2;
                c=0;
            }
            else if(b==c){
                c=c*2;
                b=0;
            }
            else if(a==b){ // want fix.enough; edit; fix.else.last-of-a-chain(41, 27)
                b=b*2;
                a=0;
            }
        }
        printf("%d ",(a==0)+(b==0)+(c==0)+(d==0));
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; mistake.one-merge
// want work-on(merges); fails(merges)
