#include <stdio.h>
#define ROWS 4
#define COLS 4
void drop(int from[ROWS][COLS], int to[ROWS][COLS]) {
  for (int i = 0; i < ROWS; i++)
    for (int j = 0; j < COLS; j++)
      to[i][j] = 0; // want blame
  for (int i = 0; i < ROWS; i++) {
    for (int j = 0; j < COLS; j++) {
      if (from[i][j] != 0) {
        int holes = 0;
        for (int k = i + 1; k < ROWS; k++)
          if (from[k][j] == 0)
            holes++;
        from[i + holes][j] = from[i][j]; // want fix.variable(15, from); fix.enough; cause.lost.overwritten(1, 7, 2, 3, 0); edit
      }
    }
  }
}
void add_pairs(int b[ROWS][COLS]) {
  for (int j = 0; j < COLS; j++) {
    int i = ROWS - 1;
    while (i > 0) {
      if (b[i][j] == b[i - 1][j]) {
        b[i][j] += b[i - 1][j];
        b[i - 1][j] = 0;
        i -= 2;
      } else {
        i -= 1;
      }
    }
  }
}
int main(void) {
  int now[ROWS][COLS];
  int next[ROWS][COLS];
  int n;
  scanf("%d", &n);
  for (int i = 0; i < ROWS; i++)
    for (int j = 0; j < COLS; j++)
      scanf("%d", &now[i][j]);
  for (int done = 0; done < n; done++) {
    drop(now, next);
    add_pairs(next);
    drop(next, now);
  }
  for (int j = 0; j < COLS; j++) {
    int tiles = 0;
    for (int i = 0; i < ROWS; i++)
      if (now[i][j] > 0)
        tiles++;
    int blank = ROWS - tiles;
    printf("%d ", blank);
  }
  printf("\n");
  return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
