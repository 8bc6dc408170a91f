#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j, k;
    for(j = 0; j < WIDTH; j++){
        for(k = 0; k < HEIGHT; k++){
            for(i = HEIGHT - 1; i > 0; i--){
                while(map[i][j] == 0){ // want cause.endless.with(13, 4270, i = 3, j = 0, map[3][0] = 0); edit; fix.needless-loop(13); fix.enough
                    map[i][j] = map[i-1][j];
                    map[i-1][j] = 0;
                }
            }
        }
    }
}

void slide(){
    int i, j;
    collapse();
    for(j = 0; j < WIDTH; j++){
        for(i = 3; i > 0; i--){
            if(map[i][j] == map[i-1][j]){
                map[i][j] *= 2;
                map[i-1][j] = 0;
            }
        }
    }
    collapse();
}

void show(){
    int i, j, count;
    for(j = 0; j < WIDTH; j++){
        count = 0;
        for(i = 0; i < HEIGHT; i++)
            if(map[i][j] == 0) count++;
        printf("%d ", count);
    }
    printf("\n");
}

int main()
{
    int N, d;
    int i, j;

    scanf("%d", &N);
    for(i = 0; i < HEIGHT; i++){
        for(j = 0; j < WIDTH; j++){
            scanf("%d", &map[i][j]);
        }
    }

    for(i = 0; i < N; i++){
        slide();
    }

    show();

    return 0;
}

// want verdict.time-limit
// want work-on(falls); fails(falls)
