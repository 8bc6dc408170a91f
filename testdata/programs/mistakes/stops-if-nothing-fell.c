#include <stdio.h>
#include <stdbool.h>

int map[4][4];

bool collapse(){
    bool any = false;
    bool again = true;
    while(again){
        again = false;
        for(int i=0;i<3;i++){
            for(int j=0;j<4;j++){
                if(map[i][j]!=0 && map[i+1][j]==0){
                    map[i+1][j]=map[i][j];
                    map[i][j]=0;
                    again = true;
                    any = true;
                }
            }
        }
    }
    return any;
}

void slide(){
    for(int i=2;i>=0;i--){
        for(int j=0;j<4;j++){
            if(map[i][j]==map[i+1][j]){
                map[i+1][j]+=map[i][j];
                map[i][j]=0;
            }
        }
    }
}

void show(){
    for(int j=0;j<4;j++){
        int num=0;
        for(int i=0;i<4;i++){
            if(map[i][j]==0) num++;
        }
        printf("%d ",num);
    }
    puts("");
}

int main(){
    int n;
    scanf("%d",&n);
    for(int i=0;i<4;i++){
        for(int j=0;j<4;j++){
            scanf("%d",&map[i][j]);
        }
    }
    for(int t=0;t<n;t++){
        bool moved = collapse();
        if(!moved) break; // want fix.extra.if(57); fix.enough; edit
        slide();
    }
    show();
    return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges); unknown(slides)
