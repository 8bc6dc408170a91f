#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j;
    for(i = 0; i < 4; i++){
        for(j = 0; j < 3; j++){
            if(map[j+1][i] == 0){
                map[j+1][i] = map[j][i];
                map[j][i] = 0;
            }
        }
    }
}

void slide(){
    int i, j;
    collapse();
    for(i = 3; i > 0; i--){
        for(j = 0; j < 4; j++){
            if(map[i][j] == map[i][j-1]){ // want stray.index(-1, 3); fix.neighbour-in-the-row(25, map[i][j-1]); fix.again-below; fix.enough-for-the-stage; edit
                map[i][j] = map[i][j] * 2;
                map[i][j-1] = 0; // want page: stray.index(-1, 3)
            }
        }
    }
}

void show(){
    int i, j, count;
    for(i = 0; i < 4; i++){
        count = 0;
        for(j = 0; j < 4; j++){
            if(map[j][i] == 0)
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
// want work-on(merges); fails(merges); unknown(falls)
