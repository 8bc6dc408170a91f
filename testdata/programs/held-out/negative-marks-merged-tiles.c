// stage none
#include <stdio.h>
#include <stdlib.h>

// stage reads
int N, b[4][4];

void input(){
    int i = 0;
    scanf("%d", &N);
    while(i < 4){
        scanf("%d%d%d%d", &b[i][0], &b[i][1], &b[i][2], &b[i][3]);
        i++;
    }
}

// stage falls merges
void down(int j){
    int start = 2;
    while(start >= 0){
        int i = start;
        while(i < 3 && b[i][j] > 0){
            // stage merges
            if(b[i+1][j] == b[i][j]){
                b[i+1][j] = -2 * b[i][j];
                b[i][j] = 0;
                break;
            }
            // stage falls
            if(b[i+1][j] != 0)
                break;
            b[i+1][j] = b[i][j];
            b[i][j] = 0;
            // stage falls merges
            i++;
        }
        start--;
    }
    // stage merges
    int r = 0;
    while(r < 4){
        b[r][j] = abs(b[r][j]);
        r++;
    }
// stage falls merges
}

// stage counts prints
void output(){
    int j = 0;
    while(j < 4){
        // stage counts
        int z = !b[0][j] + !b[1][j] + !b[2][j] + !b[3][j];
        // stage prints
        printf("%d ", z);
        // stage counts prints
        j++;
    }
    // stage prints
    printf("\n");
// stage counts prints
}

// stage none
int main(){
    // stage reads
    input();
    // stage slides
    while(N != 0){
        // stage slides falls merges
        down(0);
        down(1);
        down(2);
        down(3);
        // stage slides
        N -= 1;
    }
    // stage counts prints
    output();
    // stage none
    return 0;
}

// want verdict.accepted
