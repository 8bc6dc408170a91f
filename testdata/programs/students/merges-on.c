#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j, k;
    for(j = 0; j < WIDTH; j++){
        for(k = 0; k < HEIGHT; k++){
            for(i = HEIGHT - 1; i > 0; i--){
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
        for(i = 1; i < HEIGHT; i++){ // want fix.wrong-way(26); fix.enough; cause.merge.twice(1, 28, 4, 1); edit
            if(map[i][j] == map[i-1][j]){
                map[i][j] *= 2; // want blame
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

// want verdict.wrong-answer; mistake.merges-twice-down
// want work-on(merges); fails(merges)
