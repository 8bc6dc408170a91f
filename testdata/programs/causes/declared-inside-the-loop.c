#include <stdio.h>

void load(int grid[][4], int *n);
void gravity(int grid[][4]);
void merge(int grid[][4]);
void report(int grid[][4]);

int main()
{
   int grid[4][4];
   int n = 0;

   load(grid, &n);
   for (int s = 0; s < n; s++)
   {
      gravity(grid);
      merge(grid);
      gravity(grid);
   }
   report(grid);
   return 0;
}

void load(int grid[][4], int *n)
{
   scanf("%d", n);
   for (int r = 0; r < 4; r++)
      for (int c = 0; c < 4; c++)
         scanf("%d", &grid[r][c]);
}

void gravity(int grid[][4])
{
   for (int c = 0; c < 4; c++)
   {
      for (int r = 3; r >= 0; r--) // want blame
      {
         int gap = 0; // want fix.declared-inside(gap, 38, 36); fix.enough; cause.never.test(41, gravity); edit
         if (grid[r][c] == 0)
            gap++;
         else if (gap > 0) // want blame
         {
            grid[r + gap][c] = grid[r][c];
            grid[r][c] = 0;
         }
      }
   }
}

void merge(int grid[][4])
{
   for (int r = 3; r > 0; r--)
      for (int c = 0; c < 4; c++)
         if (grid[r][c] == grid[r - 1][c])
         {
            grid[r][c] <<= 1;
            grid[r - 1][c] = 0;
         }
}

void report(int grid[][4])
{
   for (int c = 0; c < 4; c++)
   {
      int r = 0;
      while (r < 4 && grid[r][c] == 0)
         r++;
      printf("%d ", r);
   }
   printf("\n");
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
