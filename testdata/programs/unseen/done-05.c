#include <stdio.h>

int tile[4][4];

void input(void){
    for(int i = 0; i < 16; i++)
        scanf("%d", &tile[i / 4][i % 4]);
}

void down(void){
    int moved = 1;
    while(moved){
        moved = 0;
        for(int i = 0; i < 3; i++)
            for(int j = 0; j < 4; j++)
                if(tile[i][j] && !tile[i+1][j]){
                    tile[i+1][j] = tile[i][j];
                    tile[i][j] = 0;
                    moved = 1;
                }
    }
}

void combine(void){
    for(int i = 0; i < 3; i++) // fault
        for(int j = 0; j < 4; j++)
            if(tile[i][j] && tile[i][j] == tile[i+1][j]){
                tile[i+1][j] *= 2;
                tile[i][j] = 0;
            }
}

void output(void){
    for(int j = 0; j < 4; j++){
        int num = 4;
        for(int i = 0; i < 4; i++)
            if(tile[i][j]) num--;
        printf("%d ", num);
    }
    puts("");
}

int main(void){
    int n;
    scanf("%d", &n);
    input();
    while(n--){
        down();
        combine();
        down();
    }
    output();
    return 0;
}
// fault in merges: the pairs are taken from the top row downwards instead of from the bottom upwards.
