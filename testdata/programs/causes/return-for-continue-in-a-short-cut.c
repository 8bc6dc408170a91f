#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4
int map[HEIGHT][WIDTH];
int tiles[WIDTH];
void collapse(){
    int i, j, v;
    for(j = 0; j < WIDTH; j++){
        tiles[j] = 0;
        for(i = HEIGHT-1; i >= 0; i--){
            v = map[i][j];
            map[i][j] = 0;
            if(v > 0){
                tiles[j]++;
                map[HEIGHT-tiles[j]][j] = v;
            }
        }
    }
}

void slide(){
    int i, j;
    for(j = 0; j < WIDTH; j++){ // want blame
        /* nothing to combine in this column */
        if(tiles[j] < 2)
            return; // want fix.for-continue.return(27, 24); fix.enough; cause.undone.no-test(1, 2, 4); edit
        for(i = HEIGHT-1; i > HEIGHT-tiles[j]; i--){
            if(map[i][j] == map[i-1][j]){
                map[i][j] *= 2;
                map[i-1][j] = 0;
            }
        }
    }
}

void show(){
    int j;
    for(j = 0; j < WIDTH; j++)
        printf("%d ", HEIGHT - tiles[j]);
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
        collapse();
        slide();
        collapse();
    }
    show();
    return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
