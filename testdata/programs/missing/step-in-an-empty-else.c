#include <stdio.h>
#define ROWS 4
#define COLS 4

int compress(int g[ROWS][COLS]){
    int changes = 0;
    for (int c = 0; c < COLS; c++){
        int r = ROWS - 1;
        while (r > 0){ // want blame
            if (g[r][c] == 0 && g[r-1][c] != 0){
                g[r][c] = g[r-1][c];
                g[r-1][c] = 0;
                changes++;
                r = ROWS - 1;
            }
            else{ // want fix.not-stepped(r); fix.goes-down; fix.belongs.at-the-top(16); fix.enough; cause.endless.with(9, 4597, r = 3); edit
            }
        }
    }
    return changes;
}

int doubleUp(int g[ROWS][COLS]){
    int changes = 0;
    for (int c = 0; c < COLS; c++){
        for (int r = ROWS - 1; r > 0; r--){
            if (g[r][c] == 0)
                break;
            if (g[r][c] != g[r-1][c])
                continue;
            g[r][c] = g[r][c] * 2;
            g[r-1][c] = 0;
            changes++;
            r--;
        }
    }
    return changes;
}

void report(int g[ROWS][COLS]){
    for (int c = 0; c < COLS; c++){
        int tiles = 0;
        for (int r = 0; r < ROWS; r++){
            if (g[r][c] != 0)
                tiles++;
        }
        printf("%d ", ROWS - tiles);
    }
    printf("\n");
}

int main(){
    int g[ROWS][COLS] = {0};
    int N = 0;
    scanf("%d", &N);
    for (int r = 0; r < ROWS; r++){
        for (int c = 0; c < COLS; c++){
            scanf(" %d", &g[r][c]);
        }
    }
    for (int round = 1; round <= N; round++){
        int changed = 0;
        changed += compress(g);
        changed += doubleUp(g);
        changed += compress(g);
        if (changed == 0)
            break;
    }
    report(g);
    return 0;
}

// want verdict.time-limit; work-on(falls); fails(falls)
