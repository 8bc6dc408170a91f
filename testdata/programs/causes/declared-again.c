#include <stdio.h>

void swap(int *a, int *b) {
  int t = *a;
  *a = *b;
  *b = t;
}

void join(int *low, int *high) {
  *low = *low * 2;
  *high = 0;
}

int drop(int b[4][4], int c) {
  int moved = 0;
  for (int r = 3; r > 0; r--) {
    if (b[r][c] == 0 && b[r-1][c] != 0) {
      swap(&b[r][c], &b[r-1][c]);
      moved = 1;
    }
  }
  return moved;
}

void settle(int b[4][4], int c) {
  int again = 1; // want blame
  while (again) { // want blame
    int again = drop(b, c); // want fix.declared-again(28, again, 26); fix.enough; cause.endless.with(27, 905, again = 1); edit
  }
}

void spaces(int b[4][4], int c, int *out) {
  for (int r = 0; r < 4; r++) {
    if (b[r][c] == 0) (*out)++;
  }
}

int main(void) {
  int b[4][4], n, i, j;
  scanf("%d", &n);
  for (i = 0; i < 4; i++) {
    for (j = 0; j < 4; j++) {
      scanf("%d", &b[i][j]);
    }
  }
  while (n--) {
    for (j = 0; j < 4; j++) {
      settle(b, j);
      for (i = 3; i > 0; i--) {
        if (b[i][j] == b[i-1][j]) {
          join(&b[i][j], &b[i-1][j]);
        }
      }
      settle(b, j);
    }
  }
  for (j = 0; j < 4; j++) {
    int e = 0;
    spaces(b, j, &e);
    printf("%d ", e);
  }
  printf("\n");
  return 0;
}

// want verdict.time-limit
// want work-on(falls); fails(falls)
