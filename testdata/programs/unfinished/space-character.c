#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
}

void slide(){
}

void show(){
    int i, j, count;
    for(j = 0; j < WIDTH; j++){
        count = 0;
        for(i = 0; i < HEIGHT; i++){
            if(map[i][j] == ' ') count++; // want fix.character.space(19); fix.enough-for-the-stage; cause.count.wrong(1, 4, 0); edit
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
