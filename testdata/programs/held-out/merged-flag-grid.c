// stage none
#include <stdio.h>
#define SIZE 4

// stage slides falls merges
void slideDown(int grid[SIZE][SIZE])
{
    // stage merges
    int merged[SIZE][SIZE] = {{0}};
    // stage falls merges
    for (int row = SIZE - 2; row >= 0; row--)
    {
        for (int col = 0; col < SIZE; col++)
        {
            if (grid[row][col] == 0)
            {
                continue;
            }
            // stage falls
            int pos = row;
            while (pos < SIZE - 1 && grid[pos + 1][col] == 0)
            {
                grid[pos + 1][col] = grid[pos][col];
                grid[pos][col] = 0;
                pos++;
            }
            // stage merges
            if (pos < SIZE - 1 && grid[pos + 1][col] == grid[pos][col] && !merged[pos + 1][col])
            {
                grid[pos + 1][col] += grid[pos][col];
                grid[pos][col] = 0;
                merged[pos + 1][col] = 1;
            }
            // stage falls merges
        }
    }
    // stage slides falls merges
}

// stage none
int main()
{
    // stage reads
    int grid[SIZE][SIZE];
    int moves;
    scanf("%d", &moves);
    for (int row = 0; row < SIZE; row++)
    {
        for (int col = 0; col < SIZE; col++)
        {
            scanf("%d", &grid[row][col]);
        }
    }

    // stage slides
    for (int m = 1; m <= moves; m++)
    {
        // stage slides falls merges
        slideDown(grid);
        // stage slides
    }

    // stage counts prints
    for (int col = 0; col < SIZE; col++)
    {
        // stage counts
        int empty = 0;
        for (int row = 0; row < SIZE; row++)
        {
            if (grid[row][col] == 0)
            {
                empty++;
            }
        }
        // stage prints
        printf("%d ", empty);
        // stage counts prints
    }
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
