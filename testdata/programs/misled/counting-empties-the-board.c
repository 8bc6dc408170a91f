#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

void collapse(){
}

void slide(){
}

void show(){
    int i, j;
    int count[4]; // want fix.read-too-soon(count, 16, 22); advice.column; advice.count-wild; edit
    for(i = 0; i < HEIGHT; i++){
        for(j = 0; j < WIDTH; j++){
            if(map[i][j] = 0) count[j]++; // want remark.assignment
        }
    }
    for(j = 0; j < WIDTH; j++) printf("%d ", count[j]); // want page: remark.unset-variable(count) // want blame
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
// want work-on(counts); fails(counts); unknown(falls, merges, slides)
// want gcc: remark.unset
