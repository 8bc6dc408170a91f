#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void slide(){
    int a, b, c;
    for(c = 0; c < WIDTH; c++){
        for(a = 3; a > 0; a--){
            for(b = a - 1; b >= 0; b--){
                if(map[b][c] == 0)
                    continue;
                if(map[a][c] == 0){
                    map[a][c] = map[b][c];
                    map[b][c] = 0;
                    continue;
                }
                if(map[a][c] == map[b][c]){
                    map[a][c] *= 2;
                    map[b][c] = 0;
                }
                break;
            }
        }
    }
}

void show(){
    int a, c;
    int sum = 0; // want fix.set-once(sum, 32, 33); fix.enough; cause.count.not-reset(2, 4, 8, sum); edit // fault
    for(c = 0; c < WIDTH; c++){ // fault // want blame
        for(a = 0; a < HEIGHT; a++){
            if(map[a][c] == 0)
                sum = sum + 1; // fault
        }
        printf("%d ", sum); // fault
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

// The space counter is not reset for each column.

// want verdict.wrong-answer
// want work-on(counts); fails(counts)
