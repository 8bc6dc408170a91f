#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j, t;
    for(j = 0; j < WIDTH; j++){
        for(i = 0; i < HEIGHT - 1; i++){
            if(map[i+1][j] == 0){
                t = map[i][j];
                map[i][j] = map[i+1][j];
                map[i+1][j] = t;
            }
        }
    }
}

void slide(){ // want fix.no-call(collapse); fix.belongs.at-the-top(21); fix.one-of-two; edit
}

void show(){
    int i, j, count = 0;
    for(j = 0; j < WIDTH; j++){
        count = 0;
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
// want work-on(falls); fails(falls); unwritten(merges); unknown(slides)
// want gcc: mistake.never-merges
