#include <stdio.h>
int map[4][4];
void slide(){
    int temp[4]={0}, i, j, k=3; // want fix.one-of-two; cause.stale(1, 11, 2, temp[3]); edit; fix.set-once(k, 4, 5)
    for(j=0;j<4;j++){ // want blame
        for(i=3;i>=0;i--)
            if(map[i][j]!=0){
                temp[k]=map[i][j]; // want page: stray.write-index(temp, -1)
                k--;
            }
        for(i=0;i<4;i++) map[i][j]=temp[i]; // want blame
    }
}
int main(){
    int n, i, j;
    int space[4]={0};
    scanf("%d", &n);
    for(i=0;i<4;i++)
        for(j=0;j<4;j++)
            scanf("%d", &map[i][j]);
    slide();
    for(j=0;j<4;j++)
        for(i=0;i<4;i++)
            if(map[i][j]==0) space[j]++;
    for(j=0;j<4;j++) printf("%d ", space[j]);
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); unknown(merges); fails(falls); unwritten(slides)
