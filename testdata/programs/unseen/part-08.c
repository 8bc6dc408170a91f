#include <stdio.h>

void swap(int a, int b) { // fault
  int t = a; // fault
  a = b; // fault
  b = t; // fault
}

int main() {
  int x[4][4], n, i, j, k;
  scanf("%d", &n);
  for (i = 0; i < 4; i++)
    for (j = 0; j < 4; j++) scanf("%d", &x[i][j]);

  // bubble the zeros to the top
  for (j = 0; j < 4; j++)
    for (k = 0; k < 4; k++)
      for (i = 1; i < 4; i++)
        if (x[i][j] == 0) swap(x[i][j], x[i - 1][j]); // fault

  for (j = 0; j < 4; j++) {
    k = 0;
    for (i = 0; i < 4; i++)
      if (x[i][j] == 0) k++;
    printf("%d ", k);
  }
  printf("\n");
  return 0;
}
// fault in falls: swap takes its arguments by value, so no tile on the board moves.
