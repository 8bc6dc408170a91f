#include <stdio.h>
#define WIDTH 4
#define HEIGHT 4
int map[HEIGHT][WIDTH];
__attribute__((noinline)) int *count(){
    int z[4] = {0};
    for(int i = 0; i < 4; i++) for(int j = 0; j < 4; j++)
        if(map[i][j] == 0) z[j]++;
    return z; // want page: crash.returned-local // want edit
}
void collapse(){
    int r, c, k;
    for(c = 0; c < WIDTH; c++){
        for(r = HEIGHT-1; r > 0; r--){
            if(map[r][c] == 0){
                for(k = r-1; k >= 0; k--){
                    if(map[k][c] != 0){
                        map[r][c] = map[k][c];
                        map[k][c] = 0;
                        break;
                    }
                }
            }
        }
    }
}
void slide(){
    int r, c;
    collapse();
    for(c = 0; c < WIDTH; c++){
        for(r = HEIGHT-1; r > 0; r--){
            if(map[r][c] == map[r-1][c]){
                map[r][c] += map[r-1][c];
                map[r-1][c] = 0;
            }
        }
    }
    collapse(); /* again */
}
void show(){
    int *z = count();
    for(int j = 0; j < 4; j++) printf("%d ", z[j]); // want gcc: crash.null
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
// want unknown(counts, falls, merges, slides, prints)
