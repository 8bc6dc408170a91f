#include <stdio.h>

#define HEIGHT 4
#define WIDTH 4

int map[HEIGHT][WIDTH];

void gravity(int c){
    int r, p;
    for(p=0;p<3;p++){
        for(r=HEIGHT-1;r>0;r--){
            if(map[r][c]==0){
                map[r][c]=map[r-1][c];
                map[r-1][c]=0;
            }
        }
    }
}

void print_ans(){
    int r, c, cnt;
    for(c=0;c<WIDTH;c++){
        cnt=HEIGHT;
        for(r=0;r<HEIGHT;r++){
            if(map[r][c]!=0)
                cnt--;
        }
        printf("%d ",cnt);
    }
    printf("\n");
}

void move_down(int c){
    int r, p;
    int last=0;
    p=3;
    for(r=3;r>=0;r--){
        if(map[r][c]==0)
            continue;
        if(map[r][c]==last){
            map[p][c]=last*2; // want blame
            map[r][c]=0;
            last=map[p][c]; // want fix.not-forgotten(43, last); fix.enough; cause.merge.twice(1, 41, 4, 2); edit
        }
        else{
            last=map[r][c];
            p=r;
        }
    }
    gravity(c);
}

int main(){
    int times, r, c, d;
    scanf("%d",&times);
    for(r=0;r<HEIGHT;r++){
        for(c=0;c<WIDTH;c++)
            scanf("%d",&map[r][c]);
    }
    for(d=0;d<times;d++){
        for(c=0;c<WIDTH;c++)
            move_down(c);
    }
    print_ans();
    return 0;
}

// want verdict.wrong-answer
// want mistake.merges-twice-up
// want work-on(merges); fails(merges)
