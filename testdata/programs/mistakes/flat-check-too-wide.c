#include <stdio.h>
int b[16];
void fall(){
    int i,t;
    for(t=0;t<3;t++)
        for(i=0;i<16;i++){
            if(i<16 && b[i+4]==0){ // want page: stray.read-index(b, 16) // want fix.number(7); fix.one-of-two; edit // want gcc: stray.index(16, 15)
                b[i+4]=b[i]; // want page: stray.write-index(b, 16)
                b[i]=0;
            }
        }
}
void merge(){
    int i;
    for(i=15;i>=4;i--){
        if(b[i]==b[i-1]){
            b[i]=b[i]*2;
            b[i-1]=0;
        }
    }
}
int main(){
    int n,i,j,c;
    scanf("%d",&n);
    for(i=0;i<16;i++) scanf("%d",&b[i]);
    fall();
    for(i=0;i<n;i++){
        merge();
    }
    fall();
    for(j=0;j<4;j++){
        c=0;
        for(i=0;i<4;i++)
            if(b[i*4+j]==0) c++;
        printf("%d ",c);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls); unknown(merges, slides)
// want page: remark.stray-matters
