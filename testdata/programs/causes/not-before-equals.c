#include <stdio.h>
int col[4][4];
void pack(int *p){
    int *w=p+3, *r;
    for(r=p+4;r>p;){
        r--;
        if(*r){
            int v=*r;
            *r=0;
            *w=v;
            w--;
        }
    }
}
void join(int *p){
    for(int i=3;i>0;i--){
        if(!p[i]==p[i-1]) continue; // want remark.precedence; cause.merge.unequal(1, 18, 4, 2); edit
        p[i]+=p[i-1]; // want blame
        p[i-1]=0;
    }
}
int main(){
    int n;
    scanf("%d",&n);
    for(int i=0;i<16;i++) scanf("%d",&col[i%4][i/4]);
    for(int j=0;j<4;j++){
        int s=0;
        for(int k=0;k<n;k++){
            pack(col[j]);
            join(col[j]);
        }
        for(int i=0;i<4;i++) if(!col[j][i]) s++;
        printf("%d ",s);
    }
    printf("\n");
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges); unknown(falls)
