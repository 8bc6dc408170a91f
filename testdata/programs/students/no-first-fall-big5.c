#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j, k;
    for(j = 0; j < WIDTH; j++){
        for(k = 0; k < 3; k++){
            for(i = HEIGHT-1; i > 0; i--){
                if(map[i][j] == 0){
                    map[i][j] = map[i-1][j];
                    map[i-1][j] = 0;
                }
            }
        }
    }
}

void slide(){ // want fix.no-call(collapse); fix.belongs.at-the-top(22); fix.enough-for-the-stage; cause.undone.too-early(1, 2, 3, 26); edit
    int i, j;
    for(j = 0; j < WIDTH; j++){
        for(i = HEIGHT-1; i > 0; i--){
            if(map[i][j] == map[i-1][j]){ // want blame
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
        for(i = 0; i < HEIGHT; i++){
            if(map[i][j] == 0) count++;
        }
        if(j < WIDTH-1) printf("%d ", count);
        else printf("%d", count);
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

// want verdict.wrong-answer; mistake.no-fall-first
// want work-on(falls); fails(falls, prints)
