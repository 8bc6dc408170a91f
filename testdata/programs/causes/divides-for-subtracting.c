#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4
#define YES 1
#define NO 0
int map[HEIGHT][WIDTH];
void collapse(){
    int i, j;
    int pair[HEIGHT][WIDTH] = {{NO}};
    for(j = 0; j < WIDTH; j++){
        if(map[3][j] == map[2][j] && map[3][j] != 0)
            pair[3][j] = YES;
        if(map[2][j] == map[1][j] && map[2][j] != 0 && pair[3][j] == NO)
            pair[2][j] = YES;
        if(map[1][j] == map[0][j] && map[1][j] != 0 && pair[2][j] == NO)
            pair[1][j] = YES;
    }
    for(i = 1; i < HEIGHT; i++){
        for(j = 0; j < WIDTH; j++){
            if(pair[i][j] == YES){
                map[i][j] = map[i][j] + map[i][j];
                map[i-1][j] = 0;
            }
        }
    }
}

void slide(){
    int i, j, again, temp;
    for(again = 0; again < 5; again++){
        for(j = 0; j < WIDTH; j++){
            for(i = HEIGHT-1; i > 0; i--){
                if(map[i][j] == 0){
                    temp = map[i][j];
                    map[i][j] = map[i-1][j];
                    map[i-1][j] = temp;
                }
            }
        }
    }
}

void show(){
    int i, j;
    for(j = 0; j < WIDTH; j++){
        int zero = 0, notzero = 0;
        for(i = 0; i < HEIGHT; i++){
            if(map[i][j] != 0)
                notzero++;
        }
        zero = HEIGHT / notzero; // want fix.enough; cause.crash.values(notzero = 0); edit; fix.operator.sign(52, /) // want page: crash.division
        if(j == WIDTH-1)
            printf("%d \n", zero);
        else
            printf("%d ", zero);
    }
}

int main()
{
    int N;
    int i, j;
    scanf("%d", &N);
    for(i = 0; i < HEIGHT; i++){
        for(j = 0; j < WIDTH; j++){
            scanf("%d", &map[i][j]);
        }
    }
    for(i = 0; i < N; i++){
        slide();
        collapse();
        slide();
    }
    slide();
    show();
    return 0;
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts)
