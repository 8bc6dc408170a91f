#include <stdio.h>
#include <stdlib.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j, k;
    for(j = 0; j < WIDTH; j++){
        for(k = 0; k < 3; k++){
            for(i = HEIGHT-1; i > 0; i--){
                if(map[i][j] == 0){
                    map[i][j] = map[i-1][j];
                    map[i-1][j] = 0;
                }
            }
        }
    }
}

void slide(){
    collapse();
    for(int j = 0; j < WIDTH; j++){
        for(int i = HEIGHT-1; i >= 0; i--){ // want fix.loop.one-too-far(26); cause.shows-on(27); cause.luck; edit
            bool same = (map[i][j] == map[i-1][j]); // 一樣就合併 // want blame // want gcc: stray.index(-1, 3) // want page: stray.read-index(map, -1)
            if(same){
                map[i][j] *= 2;
                map[i-1][j] = 0; // want page: stray.write-index(map, -1)
            }
        }
    }
    collapse();
}

void show(){
    int i, j, count;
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

    system("pause"); // want remark.system
    return 0;
}

// want verdict.no-verdict
// want work-on(merges); fails(merges)
