#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j;
    for(j = 0; j < WIDTH; j++){
        for(i = 1; i < HEIGHT - 1; i++){
            int r = i;
            while(r > 0 && map[r+1][j] == 0){ // want fix.loop.too-early(13); fix.one-of-two; cause.fall.short(1, 2, 2); edit
                map[r+1][j] = map[r][j];
                map[r][j] = 0;
                r--;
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
            if(map[i][j] == 0) count++;
        }
        printf("%d", count);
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
// want work-on(falls); fails(falls, prints); unwritten(merges); unknown(slides)
