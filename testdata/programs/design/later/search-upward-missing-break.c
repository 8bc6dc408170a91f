#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int r, c, up;
    for(c = 0; c < WIDTH; c++){
        for(r = 3; r >= 1; r--){
            if(map[r][c] == 0){
                for(up = r - 1; up >= 0; up--){ // want blame // fault
                    if(map[up][c] != 0){
                        map[r][c] = map[up][c]; // want blame // fault
                        map[up][c] = 0; // want fix.no-break(13); fix.belongs.after(16); fix.enough; cause.lost.overwritten(1, 15, 4, 2, 2); edit // fault
                    }
                }
            }
        }
    }
}

void slide(){
    int r, c;
    collapse();
    for(c = 0; c < WIDTH; c++){
        for(r = HEIGHT - 1; r > 0; r--){
            if(map[r][c] == map[r-1][c]){
                map[r][c] += map[r-1][c];
                map[r-1][c] = 0;
            }
        }
    }
    collapse();
}

void show(){
    for(int j = 0; j < WIDTH; j++){
        int space = 0;
        for(int i = 0; i < HEIGHT; i++){
            if(map[i][j] == 0)
                space++;
        }
        printf("%d ", space);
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

// The upward search does not stop at the first tile, so later tiles overwrite it.

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
