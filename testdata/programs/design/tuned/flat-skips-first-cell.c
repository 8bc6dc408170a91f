#include <stdio.h>

int a[16];

void fall(){
    int i,k;
    for(k=0;k<3;k++){
        for(i=15;i>=4;i--){
            if(a[i]==0){
                a[i]=a[i-4];
                a[i-4]=0;
            }
        }
    }
}

int main(){
    int n,i;
    int cnt[4]={0};
    scanf("%d",&n);
    for(i=0;i<16;i++)
        scanf("%d",&a[i]);
    while(n--){
        fall();
        for(i=15;i>4;i--){ // want cause.undone.skipped(1, 2, 1, 26); edit; fix.loop.too-early(25); fix.enough // fault
            if(a[i]==a[i-4]){ // want blame
                a[i]*=2;
                a[i-4]=0;
            }
        }
        fall();
    }
    for(i=0;i<16;i++)
        if(a[i]==0)
            cnt[i%4]++;
    for(i=0;i<4;i++)
        printf("%d ",cnt[i]);
    printf("\n");
    return 0;
}

// The merge loop stops at index 5, so the top pair of the first column never combines.

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
