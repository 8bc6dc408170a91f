#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j, low;
    for(j = 0; j < WIDTH; j++){
        low = 3;
        for(i = 3; i >= 0; i--){
            if(map[i][j] != 0){
                map[low][j] = map[i][j]; // want page: stray.write-index(map, 4) // want gcc: stray.index(4, 3) // want blame
                if(i != 3) map[i][j] = 0;
                low++; // want fix.step-direction(16); cause.shows-on(14); edit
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
            if(map[i][j] == 0){
                count++;
            }
        }
        printf("%d ", count);
        printf("\n");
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
