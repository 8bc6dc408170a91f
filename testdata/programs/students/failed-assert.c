#include <stdio.h>
#include <assert.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j, k;
    for(j = 0; j < WIDTH; j++){
        for(k = 0; k < HEIGHT; k++){
            for(i = HEIGHT - 1; i > 0; i--){
                if(map[i][j] == 0){
                    map[i][j] = map[i-1][j];
                    map[i-1][j] = 0;
                }
            }
        }
    }
}

void slide(){
    int i, j;
    collapse();
    for(j = 0; j < WIDTH; j++){
        for(i = 3; i > 0; i--){
            if(map[i][j] == map[i-1][j]){
                map[i][j] *= 2;
                map[i-1][j] = 0;
            }
        }
    }
    collapse();
}

void show(){
    int i, j, count;
    for(j = 0; j < WIDTH; j++){
        count = 0;
        for(i = 0; i < HEIGHT; i++)
            if(map[i][j] == 0) count++;
        assert(count < 4); // want fix.extra.statement(43); crash.assert(count < 4); cause.crash.values(count = 4); edit; fix.enough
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

// want verdict.runtime-error
// want work-on(counts); fails(counts); unknown(prints)
