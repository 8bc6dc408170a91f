#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    /* your code here */
}

void slide(){
    /* your code here */
}

void show(){
    int i, j, space;
    for(j = 1; j <= WIDTH; j++){ // want fix.loop.too-high(18); fix.again-below; cause.shows-on(21); edit
        space = 0;
        for(i = 1; i <= HEIGHT; i++){
            if(map[i][j] == ' ') space++; // want page: stray.read-index(map, 4) // want blame // want gcc: stray.index(4, 3)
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

// want verdict.wrong-answer
// want work-on(counts); fails(counts); unwritten(falls, merges); unknown(slides)
