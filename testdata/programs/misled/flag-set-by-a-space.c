#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j;
    int moved = 1;
    while(moved == 1){
        for(j = 0; j < WIDTH; j++){
            for(i = 0; i < HEIGHT - 1; i++){
                if(map[i+1][j] == 0){ // want fix.unguarded.unless-zero(14, map[i][j]); fix.one-of-two; edit
                    map[i+1][j] = map[i][j];
                    map[i][j] = 0;
                    moved = 1;
                }
                else moved = 0;
            }
        }
    }
}

void slide(){
    collapse();
}

void show(){
    int i, j;
    int count[4] = {0};
    for(i = 0; i < HEIGHT; i++){
        for(j = 0; j < WIDTH; j++){
            if(map[i][j] == 0) count[j]++;
        }
    }
    for(j = 0; j < WIDTH; j++){
        printf("%d ", count[j]);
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
// want work-on(falls); fails(falls); unknown(merges, slides, prints)
// want gcc: mistake.never-merges
