#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int j;
    for(j = 0; j < WIDTH; j++){
        if(map[3][j] == 0){
            map[3][j] = map[2][j];
            map[2][j] = map[1][j];
            map[1][j] = map[0][j]; // want fix.not-emptied; fix.belongs.after(14); fix.again-below; fix.keeps-the-tiles; cause.left.moved(1, 18, 2, 3); edit
        }
        if(map[2][j] == 0){
            map[2][j] = map[1][j];
            map[1][j] = map[0][j]; // want blame
        }
        if(map[1][j] == 0){
            map[1][j] = map[0][j];
        }
    }
}

void slide(){
    collapse();
}

void show(){
    int i, j;
    int c;
    for(j = 0; j < WIDTH; j++){
        c = 0;
        if(map[0][j] == 0) c++;
        if(map[1][j] == 0) c++;
        if(map[2][j] == 0) c++;
        if(map[3][j] == 0) c++;
        printf("%d ", c);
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
// want work-on(falls); fails(falls); unknown(merges)
