#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j, tmp;
    for(j = 0; j < WIDTH; j++){ // fault
        for(i = HEIGHT - 1; i > 0; i--){ // want cause.undone.hanging(1, 2, 1, 12); edit; fix.enough; fix.only-once.loop(11) // fault
            if(map[i][j] == 0){ // want blame // fault
                tmp = map[i][j];
                map[i][j] = map[i-1][j];
                map[i-1][j] = tmp;
            }
        }
    }
}

void slide(){
    int i, j;
    collapse();
    for(j = 0; j < WIDTH; j++){
        for(i = HEIGHT - 1; i > 0; i--){
            if(map[i][j] == map[i-1][j]){
                map[i][j] *= 2;
                map[i-1][j] = 0;
            }
        }
    }
    collapse();
}

void show(){
    for(int j = 0; j < WIDTH; j++){
        int count = 0;
        for(int i = 0; i < HEIGHT; i++){
            if(map[i][j] == 0)
                count++;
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

// The swap pass runs only once, so a tile falls at most one row.

// want verdict.wrong-answer; mistake.one-pass-up
// want work-on(falls); fails(falls)
