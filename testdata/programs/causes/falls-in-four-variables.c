#include <stdio.h>
int slide(int a,int b,int c,int d,int n){
    int spaces; // want fix.never-set(spaces, 3); fix.enough-for-the-stage; edit; advice.column; advice.count-wild
    for(int t=1;t<n;t++){
        for(int k=0;k<3;k++){
            if(d==0){d=c;c=0;}
            if(c==0){c=b;b=0;}
            if(b==0){b=a;a=0;}
        }
        if(a==b==c==d){d=d*2;c=b*2;b=0;a=0;}
        else if(d==c){d=d*2;c=0;}
        else if(c==b){c=c*2;b=0;}
        else if(b==a){b=b*2;a=0;}
    }
    if(a==0) spaces++; // want remark.unset-variable(spaces)
    if(b==0) spaces++;
    if(c==0) spaces++;
    if(d==0) spaces++;
    return spaces;
}
int main(){
    int n,m[4][4];
    scanf("%d",&n);
    for(int i=0;i<4;i++)
        scanf("%d %d %d %d",&m[i][0],&m[i][1],&m[i][2],&m[i][3]);
    for(int j=0;j<4;j++)
        printf("%d ",slide(m[0][j],m[1][j],m[2][j],m[3][j],n));
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts); unknown(falls, merges, slides)
