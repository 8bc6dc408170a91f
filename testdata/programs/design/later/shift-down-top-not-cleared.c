#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    for(int x = 0; x < 4; x++){
        for(int y = 1; y < 4; y++){
            if(map[y][x] == 0){
                for(int k = y; k > 0; k--)
                    map[k][x] = map[k-1][x];
                map[0][x] = 0;
            }
        }
    }
}

void slide(){
    collapse();
    for(int x = 0; x < 4; x++){
        for(int y = 3; y > 0; y--){
            if(map[y][x] != 0 && map[y][x] == map[y-1][x]){
                map[y][x] += map[y-1][x]; // want blame
                for(int k = y - 1; k > 0; k--){ // want blame // fault
                    map[k][x] = map[k-1][x]; // fault
                } // want fix.top-not-emptied; fix.belongs.after-the-loop(28, 26); fix.enough; cause.merge.used-again(1, 25, 2, 4, 25); edit
            }
        }
    }
}

void show(){
    for(int j = 0; j < WIDTH; j++){
        int num = 0;
        for(int i = 0; i < HEIGHT; i++){
            if(map[i][j] == 0)
                num++;
        }
        printf("%d ", num);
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

// After a merge shifts the column down, the top cell is not cleared and its tile is duplicated.

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
