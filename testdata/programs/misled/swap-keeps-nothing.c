#include <stdio.h>

int map[4][4];

void collapse(){
    int i, j, pass, tmp;
    for(j = 0; j < 4; j++){
        for(pass = 0; pass < 3; pass++){
            for(i = 0; i < 3; i++){
                if(map[i+1][j] == 0){
                    map[i][j] = map[i+1][j];
                    map[j][i+1] = tmp; // want remark.unset-variable(tmp); seen
                }
            }
        }
    }
}

int main(){
    int n, i, j;
    scanf("%d", &n);
    for(i = 0; i < 4; i++)
        for(j = 0; j < 4; j++)
            scanf("%d", &map[i][j]);
    collapse();
    for(j = 0; j < 4; j++){
        int count = 0;
        for(i = 0; i < 4; i++)
            if(map[i][j] == 0) count++;
        printf("%d ", count);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls); unknown(merges, slides)
