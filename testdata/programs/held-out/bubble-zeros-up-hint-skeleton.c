// stage none
#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

// stage reads
int map[HEIGHT][WIDTH];

// stage falls
void collapse(){
    int i, j, pass, temp;
    for(j = 0; j < WIDTH; j++){
        for(pass = 0; pass < HEIGHT - 1; pass++){
            for(i = HEIGHT - 1; i > 0; i--){
                if(map[i][j] == 0){
                    temp = map[i][j];
                    map[i][j] = map[i-1][j];
                    map[i-1][j] = temp;
                }
            }
        }
    }
}

// stage falls merges
void slide(){
    // stage merges
    int i, j;
    // stage falls
    collapse();
    // stage merges
    for(i = HEIGHT - 1; i > 0; i--){
        for(j = 0; j < WIDTH; j++){
            if(map[i][j] == map[i-1][j]){
                map[i][j] *= 2;
                map[i-1][j] = 0;
            }
        }
    }
    // stage falls merges
    collapse();
}

// stage counts prints
void show(){
    int j;
    // stage counts
    int i, space;
    // stage counts prints
    for(j = 0; j < WIDTH; j++){
        // stage counts
        space = 0;
        for(i = 0; i < HEIGHT; i++){
            if(map[i][j] == 0)
                space++;
        }
        // stage prints
        printf("%d ", space);
    // stage counts prints
    }
    // stage prints
    printf("\n");
// stage counts prints
}

// stage none
int main()
{
    // stage reads
    int N;
    // stage reads slides
    int i;
    // stage reads
    int j;

    scanf("%d", &N);
    for(i = 0; i < HEIGHT; i++){
        for(j = 0; j < WIDTH; j++){
            scanf("%d", &map[i][j]);
        }
    }

    // stage slides
    for(i = 0; i < N; i++){
        // stage slides falls merges
        slide();
    // stage slides
    }

    // stage counts prints
    show();

    // stage none
    return 0;
}

// want verdict.accepted
