#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j, n;
    for(j = 0; j < WIDTH; j++){
        int temp[4] = {0};
        n = 3;
        for(i = 3; i >= 0; i--){
            if(map[i][j] > 0){
                temp[n] = map[i][j];
                n--;
            }
        }
        for(i = 0; i < 4; i++)
            map[i][j] = temp[i];
    }
}

void slide(){
    int i, j;
    int done[4][4] = {0};
    collapse();
    for(j = 0; j < WIDTH; j++){
        for(i = 0; i < 3; i++){ // fault // want fix.wrong-way(29); fix.enough; cause.merge.from-top(1, 31, 2, 2); edit
            if(map[i][j] == map[i+1][j] && done[i][j] == 0){
                map[i+1][j] = 2 * map[i][j]; // want blame
                map[i][j] = 0;
                done[i+1][j] = 1;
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

// Pairs are searched from the top, so the wrong two of three equal tiles combine.

// want verdict.wrong-answer; mistake.pairs-from-top
// want work-on(merges); fails(merges)
