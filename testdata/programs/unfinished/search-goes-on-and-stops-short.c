#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j, k;
    for(j = 0; j < WIDTH; j++){
        for(i = 3; i > 0; i--){
            if(map[i][j] == 0){
                for(k = i - 1; k > 0; k--){ // want blame
                    if(map[k][j] != 0){
                        map[i][j] = map[k][j]; // want blame
                        map[k][j] = 0; // want fix.no-break(13); fix.belongs.after(16); fix.keeps-the-tiles; cause.lost.overwritten(1, 15, 4, 4, 2); edit
                    }
                }
            }
        }
    }
}

void slide(){
    collapse();
}

void show(){
    int i, j, count;
    for(j = 0; j < WIDTH; j++){
        count = 0;
        for(i = 0; i < HEIGHT; i++){
            if(map[i][j] == 0)
                count++;
        }
        printf("%d \n", count);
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
// want work-on(falls); fails(falls, prints); unknown(merges, slides)
