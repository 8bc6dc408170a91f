#include <stdio.h>
#define WIDTH 4
#define HEIGHT 4
int map[HEIGHT][WIDTH];
void collapse(){
}
void slide(){
}
void show(){
    int i, j, count = 0;
    for(i = 0; i < HEIGHT; i++){
        for(j = 0; j < WIDTH; j++){
            if(map[i][j] == 0) count++; // want fix.swapped-indices(13); fix.one-of-two; cause.count.not-reset(2, 4, 8, count); edit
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
// want work-on(counts); fails(counts); unwritten(falls, merges); unknown(slides)
