#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4
int map[HEIGHT][WIDTH];
void collapse(){
    int r, c, n;
    for(c=0; c<4; c++){
        for(n=0; n<3; n++){
            for(r=2; r>=0; r--){
                if(map[r+1][c]==0){
                    map[r+1][c]=map[r][c];
                    map[r][c]=0;
                }
            }
        }
    }
}

void merge(){
    int r, c;
    for(c=0; c<4; c++){
        for(r=2; r>=0; r--){
            if(map[r+1][c]==map[r][c]){
                map[r+1][c]+=map[r][c];
                map[r][c]=0;
            }
        }
    }
}

void slide(){
    collapse();
    merge(); // want fix.no-call(collapse); fix.belongs.after(34); fix.enough-for-the-stage; cause.fall.short(1, 2, 3); edit
}

void show(){
    int r, c, top;
    for(c=0; c<4; c++){
        top=0;
        for(r=0; r<4; r++){
            if(map[r][c]!=0) break;
            top++;
        }
        printf("%d ", top);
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
    slide();
    show();
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls); unwritten(slides)
