#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j, moved;
    moved = 1;
    for(j = 0; j < WIDTH; j++){
        while(moved == 1){
            for(i = 0; i < 4; i++){ // want fix.loop.one-too-far(13); fix.keeps-the-tiles; cause.lost.overwritten(1, 16, 2, 1, 0); edit
                if(map[i][j] != 0 && map[i+1][j] == 0){ // want page: stray.read-index(map, 4) // want gcc: stray.index(4, 3)
                    map[i+1][j] = map[i][j]; // want page: stray.write-index(map, 4)
                    map[i][j] = 0; // want blame
                    moved = 1;
                }
                else{
                    moved = 0;
                }
            }
        }
    }
}

void slide(){
    collapse();
}

void show(){
    int i, j, count, found;
    for(j = 0; j < WIDTH; j++){
        count = 0;
        for(i = 0; i < HEIGHT; i++){
            found = 0;
            if(map[i][j] == 0)
                found = 1;
            if(found == 1)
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

// want verdict.wrong-answer
// want work-on(falls); fails(falls); unknown(merges, slides)
// want page: remark.stray-matters
