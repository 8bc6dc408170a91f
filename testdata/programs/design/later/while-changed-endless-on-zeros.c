#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j, flag;
    do{
        flag = 0;
        for(i = 0; i < HEIGHT - 1; i++){
            for(j = 0; j < WIDTH; j++){
                if(map[i+1][j] == 0){ // fault // want fix.unguarded.unless-zero(14, map[i][j]); fix.enough; cause.endless.with(21, 231, flag = 1); edit
                    map[i+1][j] = map[i][j];
                    map[i][j] = 0;
                    flag = 1; // fault
                }
            }
        }
    }while(flag == 1); // want blame // fault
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

// Two stacked spaces count as a move, so the falling loop never ends.

// want verdict.time-limit
// want work-on(falls); fails(falls)
