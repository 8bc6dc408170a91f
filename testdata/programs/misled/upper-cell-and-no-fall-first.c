#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j;
    for(j = 0; j < WIDTH; j++){
        for(i = 0; i < HEIGHT - 1; i++){
            int r = i;
            while(r >= 0 && map[r+1][j] == 0){
                map[r+1][j] = map[r][j];
                map[r][j] = 0;
                r--;
            }
        }
    }
}

void slide(){
    int i, j;
    for(j = 0; j < WIDTH; j++){
        for(i = HEIGHT - 2; i >= 0; i--){
            if(map[i][j] == map[i+1][j]){
                map[i][j] *= 2; // want fix.wrong-cell(27); fix.enough-for-the-stage; cause.merge.twice(1, 27, 4, 3); edit
                map[i+1][j] = 0;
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
// want work-on(merges); fails(merges, prints)
