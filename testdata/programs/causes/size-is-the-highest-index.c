#include <stdio.h>
#define WIDTH 3 // want fix.size(2, WIDTH); fix.again-below; fix.enough; cause.input.row(52, 3); edit
#define HEIGHT 3

int map[HEIGHT][WIDTH];
void collapse(){
    int i, j, pos;
    for(j = 0; j < WIDTH; j++){
        pos = HEIGHT - 1;
        for(i = HEIGHT - 1; i >= 0; i--){
            if(map[i][j] != 0){
                map[pos][j] = map[i][j];
                pos--;
            }
        }
        for(i = pos; i >= 0; i--){
            map[i][j] = 0;
        }
    }
}
void slide(){
    int i, j;
    collapse();
    for(i = HEIGHT - 1; i >= 1; i--){
        for(j = 0; j < WIDTH; j++){
            if(map[i][j] != 0 && map[i][j] == map[i-1][j]){
                map[i][j] *= 2;
                map[i-1][j] = 0;
            }
        }
    }
    collapse();
}
void show(){
    int j, cnt;
    for(j = 0; j < WIDTH; j++){
        cnt = 0;
        for(int i = 0; i < HEIGHT; i++){
            if(map[i][j] == 0)
                cnt++;
        }
        printf("%d ", cnt);
    }
    printf("\n");
}
int main()
{
    int N, i;
    int j;
    scanf("%d", &N);
    for(i = 0; i < HEIGHT; i++){
        for(j = 0; j < WIDTH; j++){ // want blame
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
