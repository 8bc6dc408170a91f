// stage none
#include <stdio.h>
#define SIZE 4

// stage falls
void compact(int grid[][SIZE], int c) {
    int write = SIZE - 1;
    for (int read = SIZE - 1; read >= 0; read--) {
        if (grid[read][c] != 0) {
            grid[write][c] = grid[read][c];
            write--;
        }
    }
    while (write >= 0) {
        grid[write][c] = 0;
        write--;
    }
}

// stage falls merges
void move_down(int grid[][SIZE]) {
    for (int c = 0; c < SIZE; c++) {
        // stage falls
        compact(grid, c);
        // stage merges
        int r = SIZE - 1;
        while (r > 0) {
            if (grid[r][c] == grid[r - 1][c]) {
                grid[r][c] = grid[r][c] * 2;
                grid[r - 1][c] = 0;
                r -= 2;
            } else {
                r -= 1;
            }
        }
        // stage falls merges
        compact(grid, c);
    }
}

// stage none
int main(void) {
    // stage reads
    int grid[SIZE][SIZE];
    int moves;
    scanf("%d", &moves);
    for (int r = 0; r < SIZE; r++) {
        for (int c = 0; c < SIZE; c++) {
            scanf("%d", &grid[r][c]);
        }
    }

    // stage slides
    while (moves > 0) {
        // stage slides falls merges
        move_down(grid);
        // stage slides
        moves--;
    }

    // stage counts
    int spaces[SIZE] = {0};
    for (int r = 0; r < SIZE; r++) {
        for (int c = 0; c < SIZE; c++) {
            if (grid[r][c] == 0) {
                spaces[c]++;
            }
        }
    }

    // stage prints
    for (int c = 0; c < SIZE; c++) {
        printf("%d ", spaces[c]);
    }
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
