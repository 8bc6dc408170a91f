#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j, k;
    for(j=0; j<WIDTH; j++){
        for(i=1; i<=3; i++){
            if(map[i][j]==0){
                for(k=2; k>=0; k--){ // want fix.fixed-range.start(13, i); fix.enough; cause.lost.overwritten(1, 14, 2, 3, 0); edit
                    map[k+1][j]=map[k][j]; // want blame
                }
                map[0][j]=0;
            }
        }
    }
}

void slide(){
    int i, j;
    collapse();
    for(j=0; j<WIDTH; j++){
        for(i=2; i>=0; i--){
            if(map[i][j]==map[i+1][j]){
                map[i+1][j]=map[i+1][j]+map[i][j];
                map[i][j]=0;
            }
        }
    }
    collapse();
}

int main(){
    int N, turn, i, j, zero;
    scanf("%d", &N);
    for(i=0; i<HEIGHT; i++){
        for(j=0; j<WIDTH; j++)
            scanf("%d", &map[i][j]);
    }
    for(turn=0; turn<N; turn++)
        slide();
    for(j=0; j<WIDTH; j++){
        zero=0;
        for(i=0; i<HEIGHT; i++){
            if(map[i][j]==0)
                zero++;
        }
        printf("%d ", zero);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
