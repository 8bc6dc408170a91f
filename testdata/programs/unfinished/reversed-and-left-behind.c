#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    int i, j, k;
    int temp[4];
    for(j = 0; j < WIDTH; j++){
        k = 0;
        for(i = 0; i < HEIGHT; i++){
            if(map[i][j] != 0){ // want blame
                temp[k] = map[i][j]; // want cause.left.moved(1, 15, 2, 2); seen
                k++;
            }
        }
        for(i = 0; i < k; i++){
            map[3-i][j] = temp[i]; // want blame
        }
    }
}

void slide(){
    collapse();
}

void show(){
    int i, j;
    int count[4];
    for(j = 0; j < 4; j++) count[j] = 0;
    for(i = 0; i < HEIGHT; i++){
        for(j = 0; j < WIDTH; j++){
            if(map[i][j] == 0)
                count[j]++;
        }
    }
    printf("%d %d %d %d\n", count[0], count[1], count[2], count[3]);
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

// want verdict.wrong-answer
// want work-on(falls); fails(falls, prints); unknown(merges)
