#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j, k;
    for(j = 0; j < WIDTH; j++){
        for(k = 0; k < 3; k++){
            for(i = HEIGHT-1; i > 0; i--){
                if(map[i][j] == 0){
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
        for(i = 0; i < HEIGHT-1; i++){
            if(map[i][j] == map[i+1][j]){
                map[i+1][j] *= 2;
                map[i][j] = 0;
                i++;
            }
        }
    }
    collapse();
}

void show(){
    int i, j, count = 0; // want cause.count.not-reset(2, 4, 8, count); edit; fix.set-once(count, 38, 39); fix.enough-for-the-stage
    for(j = 0; j < WIDTH; j++){ // want blame
        for(i = 0; i < HEIGHT; i++){
            if(map[i][j] == 0) count++;
        }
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

// want verdict.wrong-answer
// want work-on(counts); fails(counts, merges)
