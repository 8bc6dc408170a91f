#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void pull(int row, int col){
    for(; row > 0; row--) map[row][col] = map[row-1][col];
    map[0][col] = 0;
}

void slide(){
    int i, j;
    for(j = 0; j < WIDTH; j++){
        for(i = 0; i < HEIGHT; i++)
            if(map[i][j] == 0) pull(i, j);
        for(i = HEIGHT-1; i > 0; i--){
            if(map[i][j] == map[i-1][j]){
                map[i][j] *= 2;
                pull(i-1, j);
            }
        }
    }
}

void show(){
    int i, j, n;
    for(j = 0; j < WIDTH; j++){
        n = 0;
        for(i = 0; i < HEIGHT; i++) if(map[i][j] == 0) n++;
        printf("%d ", n);
    }
    printf("\n");
}

int main()
{
    int N, d;
    int i, j;

    scanf("%d %d", &N, &d); // want fix.text.two-numbers(42); fix.enough; advice.column; edit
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
// want work-on(reads); fails(reads)
