#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j, k;
    for(j = 0; j < WIDTH; j++){
        for(i = HEIGHT - 1; i > 0; i--){
            if(map[i][j] == 0){
                for(k = i - 1; k > 0; k--){
                    if(map[k][j] != 0){ // want blame
                        map[i][j] = map[k][j];
                        map[k][j] = 0;
                    }
                    break; // want fix.outside.if(18, 14); fix.more-cases; edit
                }
            }
        }
    }
}

void slide(){
    collapse();
}

void show(){
    int i, j, count;
    for(j = 0; j < WIDTH; j++){
        count = 0;
        for(i = 0; i < HEIGHT; i++){
            if(map[i][j] == 0) count++;
        }
        printf("%d\n", count);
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
// want work-on(falls); fails(falls, prints); unwritten(merges); unknown(slides)
// want gcc: mistake.never-merges
