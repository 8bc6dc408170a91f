#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j, k;
    int temp[4];
    for(j = 0; j < WIDTH; j++){
        k = 3;
        for(i = 0; i < 4; i++) temp[i] = 0;
        for(i = 0; i < HEIGHT; i++){ // want fix.wrong-way(14); fix.enough-for-the-stage; cause.order(1, 4); edit
            if(map[i][j] != 0){
                temp[k] = map[i][j];
                k--;
            }
        }
        for(i = HEIGHT - 1; i >= 0; i--){
            map[i][j] = temp[i];
        }
    }
}

void slide(){
    int i, j;
    collapse();
    for(j = 0; j < WIDTH; j++){
        for(i = HEIGHT - 1; i >= 0; i--){
            if(map[i][j] == map[i-1][j]){ // want page: stray.read-index(map, -1) // want gcc: stray.index(-1, 3)
                map[i][j] += map[i-1][j]; // want page: stray.read-index(map, -1)
                map[i-1][j] = 0; // want page: stray.write-index(map, -1)
            }
        }
    }
}

void show(){
    int i, j, count;
    for(j = 0; j < WIDTH; j++){
        count = 0;
        for(i = 0; i < HEIGHT; i++){
            if(map[i][j] == 0){
                count++;
            }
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
// want work-on(falls); fails(falls, prints); unknown(merges)
// want gcc: mistake.pairs-from-top
