#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j, t, k;
    for(j = 0; j < WIDTH; j++){
        for(k = 0; k < 4; k++)
        for(i = 0; i < HEIGHT - 1; i++){
            if(map[i+1][j] == 0){
                t = map[i+1][j];
                map[i+1][j] = map[i][j];
                map[i][j] = t;
            }
        }
    }
}

void slide(){
    int i, j;
    for(j = 0; j < WIDTH; j++){
        for(i = 3; i > 0; i--){
            if(map[i][j] == map[i-1][j]){
                map[i][j] = map[i][j] * map[i-1][j]; // want fix.operator.sign(27, *); fix.enough-for-the-stage; cause.value.sum(1, 27, 4, 16); edit
                map[i-1][j] = 0;
            }
        }
    }
    collapse();
}

void show(){
    int i, j, count = 0;
    for(j = 0; j < WIDTH; j++){
        count = 0;
        for(i = 0; i < HEIGHT; i++){
            if(map[i][j] == 0)
                count++;
        }
        printf("%d ", count);
    }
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
// want work-on(merges); fails(merges, prints)
