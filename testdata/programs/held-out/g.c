// Style: the hint's names, with each slide built in a second map and copied back.
// stage none
#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

// stage reads
int map[HEIGHT][WIDTH];
// stage counts
int zero_num[WIDTH];

// stage falls merges
void slide(){
    int new_map[HEIGHT][WIDTH]={{0}};
    int i,j;
    for(j=0;j<WIDTH;j++){
        int bottom=HEIGHT-1;
        // stage merges
        int last=-1;
        // stage falls merges
        for(i=HEIGHT-1;i>=0;i--){
            // stage falls
            if(map[i][j]==0){
                continue;
            }
            // stage merges
            if(map[i][j]==last){
                new_map[bottom+1][j]=last*2;
                last=-1; /* only once */
                continue;
            }
            last=map[i][j];
            // stage falls
            new_map[bottom][j]=map[i][j];
            bottom=bottom-1;
        // stage falls merges
        }
    }
    for(i=0;i<HEIGHT;i++){
        for(j=0;j<WIDTH;j++){
            map[i][j]=new_map[i][j];
        }
    }
}

// stage counts
void count_zero(){
    int i,j;
    for(i=0;i<HEIGHT;i++){
        for(j=0;j<WIDTH;j++){
            if(map[i][j]==0){
                zero_num[j]+=1;
            }
        }
    }
}

// stage prints
void show(){
    int j;
    for(j=0;j<WIDTH;j++){
        printf("%d ",zero_num[j]);
        if(j==WIDTH-1){
            printf("\n");
        }
    }
}

// stage none
int main()
{
    // stage reads
    int N;
    // stage none
    int i, j;

    // stage reads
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

    // stage counts
    count_zero();
    // stage prints
    show();

    // stage none
    return 0;
}
// want verdict.accepted
