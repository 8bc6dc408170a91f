#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

int used[HEIGHT][WIDTH];

void slide(){
    int i, j, p; // want fix.belongs.after(11); fix.enough; cause.undone.stale-flag(2, 4, 1, 22, used[3][0], 1); edit; fix.not-cleared(used)
    for(j = 0; j < WIDTH; j++){ // fault
        for(i = 2; i >= 0; i--){
            if(map[i][j] == 0)
                continue;
            p = i;
            while(p < 3 && map[p+1][j] == 0){
                map[p+1][j] = map[p][j];
                map[p][j] = 0;
                p++;
            }
            if(p < 3 && map[p+1][j] == map[p][j] && used[p+1][j] == 0){ // fault // want blame
                map[p+1][j] *= 2;
                map[p][j] = 0;
                used[p+1][j] = 1; // fault
            }
        }
    }
}

void show(){
    for(int j = 0; j < WIDTH; j++){
        int space = 0;
        for(int i = 0; i < HEIGHT; i++){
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

    for(i = 0; i < N; i++){
        slide();
    }

    show();

    return 0;
}

// The merged flags are not cleared between slides, so a cell that combined once never combines again.

// want verdict.wrong-answer
// want work-on(slides); fails(slides)
