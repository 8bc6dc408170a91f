#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

int newmap[HEIGHT][WIDTH];

void collapse(){
    int i, j, h; // want fix.belongs.after(11); fix.enough; cause.stale(1, 23, 2, newmap[2][0]); edit; fix.not-cleared(newmap)
    for(j = 0; j < WIDTH; j++){ // fault
        h = HEIGHT - 1;
        for(i = HEIGHT - 1; i >= 0; i--){ // fault
            if(map[i][j] != 0){
                newmap[h][j] = map[i][j];
                h = h - 1;
            }
        }
    }
    for(i = 0; i < HEIGHT; i++){
        for(j = 0; j < WIDTH; j++){
            map[i][j] = newmap[i][j]; // want blame // fault
        }
    }
}

void slide(){
    int row, col;
    collapse();
    for(col = 0; col < WIDTH; col++){
        for(row = HEIGHT - 1; row > 0; row--){
            if(map[row][col] == map[row-1][col]){
                map[row][col] += map[row-1][col];
                map[row-1][col] = 0;
            }
        }
    }
    collapse();
}

void show(){
    for(int j = 0; j < WIDTH; j++){
        int z = 0;
        for(int i = 0; i < HEIGHT; i++){
            if(map[i][j] == 0)
                z++;
        }
        printf("%d ", z);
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

// The second board is not cleared before it is filled, so old tiles come back.

// want verdict.wrong-answer
// want gcc: mistake.never-merges
// want work-on(merges); fails(merges)
