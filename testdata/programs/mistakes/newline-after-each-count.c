#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j, k;
    for(j = 0; j < WIDTH; j++){
        for(i = 3; i > 0; i--){
            if(map[i][j] == 0){
                for(k = i - 1; k >= 0; k--){
                    if(map[k][j] != 0 && map[i][j] == 0){
                        map[i][j] = map[k][j];
                        map[k][j] = 0;
                    }
                }
            }
        }
    }
}

void slide(){
    int i, j, k;
    collapse();
    for(j = 0; j < WIDTH; j++){
        for(i = 3; i > 0; i--){
            for(k = i - 1; k >= 0; k--){
                if(map[k][j] == map[i][j]){
                    map[i][j] = map[i][j] + map[k][j];
                    map[k][j] = 0;
                }
                break;
            }
        }
    }
}

void show(){
    int i, j, count;
    for(j = 0; j < WIDTH; j++){
        count = 0;
        for(i = 0; i < HEIGHT; i++){
            if(map[i][j] == 0)
                count++;
        }
        printf("%d \n", count); // want fix.text.newline(48); fix.enough; advice.numbers-right; spacing.several-lines; advice.format; edit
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

// want verdict.presentation-error
// want work-on(prints); fails(prints)
