#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4
int map[HEIGHT][WIDTH];
void collapse(){
    int i, j, k, temp;
    for(j = 0; j < WIDTH; j++){
        for(k = 0; k < HEIGHT - 1; k++){
            for(i = 0; i < HEIGHT - 1; i++){
                if(map[i][j] != 0 && map[i+1][j] == 0){
                    temp = map[i][j];
                    map[i][j] = map[i+1][j];
                    map[i+1][j] = temp;
                }
            }
        }
    }
}

void slide(){
    collapse();
    int i, j;
    for(j = 0; j < WIDTH; j++){
        for(i = HEIGHT - 1; i > 0; i--){
            if(map[i][j] == map[j][i-1]){
                map[i][j] = map[i][j] * 2;
                map[i-1][j] = 0;
            }
        }
    }
    collapse();
}

void show(){
    int i, j;
    for(j = 0; j < WIDTH; j++){
        int space = 0;
        for(i = 0; i < HEIGHT; i++){
            if(map[i][j] == 0)
                space++;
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
    for(i = 0; i < N; i++){ // want fix.no-call(slide); fix.belongs.at-the-top(58); fix.one-of-two; edit
    }
    show();
    return 0;
}

// want verdict.wrong-answer
// want gcc: mistake.never-merges
// want page: mistake.never-merges
// want unknown(falls, merges, slides)
