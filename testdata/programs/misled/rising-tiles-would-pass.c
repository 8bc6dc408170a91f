#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
    /* your code here */
}

void slide(){
    int i, j, k, t;
    for(j = 0; j < 4; j++){
        for(i = 2; i >= 0; i--){
            k = i;
            while(k < 3 && map[k+1][j] == 0){
                t = map[k][j];
                map[k][j] = map[k+1][j];
                map[k+1][j] = t;
                k++;
            }
            if(k < 3 && map[k+1][j] == map[k][j]){ // want fix.not-remembered(23); fix.enough-for-the-stage; cause.merge.twice(1, 24, 4, 2); edit
                map[k+1][j] *= 2; // want blame
                map[k][j] = 0;
            }
        }
    }
}

void show(){
    int a, b, c, d, i;
    a = b = c = d = 0;
    for(i = 0; i < 4; i++){
        if(map[i][0] == 0) a++;
        if(map[i][1] == 0) b++;
        if(map[i][2] == 0) c++;
        if(map[i][3] == 0) d++;
    }
    printf("%d %d %d %d ", a, b, c, d);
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

// want verdict.wrong-answer
// want mistake.merges-twice-up
// want work-on(merges); fails(merges)
