#include <stdio.h>
#define SIZE 4

void drop(int g[][SIZE], int col) {
  for (int pass = 0; pass < SIZE - 1; pass++)
    for (int row = SIZE - 1; row > 0; row--)
      if (g[row][col] == 0) {
        g[row][col] = g[row - 1][col];
        g[row - 1][col] = 0;
      }
}

int main(void) {
  int grid[SIZE][SIZE];
  int times;

  scanf("%d", &times);
  for (int row = 0; row < SIZE; row++)
    for (int col = 0; col < SIZE; col++)
      scanf("%d", &grid[row][col]);

  for (int col = 0; col < SIZE; col++) {
    while (times > 0) { // fault
      drop(grid, col);
      for (int row = SIZE - 1; row > 0; row--) {
        if (grid[row][col] == grid[row - 1][col]) {
          grid[row][col] += grid[row - 1][col];
          grid[row - 1][col] = 0;
        }
      }
      drop(grid, col);
      times--; // fault
    }
  }

  for (int col = 0; col < SIZE; col++) {
    int empty = 0;
    for (int row = 0; row < SIZE; row++)
      empty += grid[row][col] == 0;
    printf("%d ", empty);
  }
  putchar('\n');
  return 0;
}
// fault in slides: the first column uses up times, so the other three columns are never slid.
