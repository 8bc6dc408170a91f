#include <stdio.h>

void moveDown(int *c) {
   int i, j;
   for (i = 3; i > 0; i--) {
      j = i;
      while (j > 0 && c[j] == 0)
         j--;
      if (j != i) {
         c[i] = c[j];
         c[j] = 0;
      }
   }
}

void addSame(int *c) {
   int i;
   for (i = 3; i > 0; i--) {
      if (c[i] != 0 && c[i] == c[i-1]) {
         c[i] = c[i] + c[i-1];
         c[i-1] = 0;
         return; // fault
      }
   }
}

int zeros(int *c) {
   return (c[0] == 0) + (c[1] == 0) + (c[2] == 0) + (c[3] == 0);
}

int main() {
   int column[4][4]; /* column[x] is one column of the board */
   int n, x, y;
   scanf("%d", &n);
   for (y = 0; y < 4; y++)
      for (x = 0; x < 4; x++)
         scanf("%d", &column[x][y]);
   for (y = 0; y < n; y++)
      for (x = 0; x < 4; x++) {
         moveDown(column[x]);
         addSame(column[x]);
         moveDown(column[x]);
      }
   for (x = 0; x < 4; x++)
      printf("%d ", zeros(column[x]));
   printf("\n");
   return 0;
}
// fault in merges: the function returns after the first pair, so a second pair in the column is not merged in that slide.
