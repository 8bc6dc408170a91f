#include <stdio.h>

int grid[4][4];

void drop() {
  int other[4][4];
  int row, col, pos;
  for (row = 0; row < 4; row++) {
    for (col = 0; col < 4; col++) {
      other[row][col] = 0;
    }
  }
  for (col = 0; col < 4; col++) {
    pos = 3;
    for (row = 3; row >= 0; row--) {
      if (grid[row][col] != 0) {
        other[pos][col] = grid[row][col]; // want blame
        pos--;
      }
    }
  }
  for (row = 0; row < 4; row++) {
    for (col = 0; col < 4; col++) {
      if (other[row][col] != 0) { // want fix.extra-condition(24); fix.enough; cause.left.moved(1, 17, 2, 1); edit
        grid[row][col] = other[row][col];
      }
    }
  }
}

void slide() {
  int row, col;
  drop();
  for (col = 0; col < 4; col++) {
    for (row = 3; row >= 1; row--) {
      if (grid[row][col] > 0 && grid[row - 1][col] == grid[row][col]) {
        grid[row][col] = grid[row][col] * 2;
        grid[row - 1][col] = 0;
        row--;
      }
    }
  }
  drop();
}

void show() {
  int row, col, ans;
  for (col = 0; col < 4; col++) {
    ans = 0;
    for (row = 0; row < 4; row++) {
      if (grid[row][col] == 0) {
        ans++;
      }
    }
    printf("%d ", ans);
  }
  printf("\n");
}

int main(void) {
  int times, d, row, col;
  scanf("%d", &times);
  for (row = 0; row < 4; row++) {
    for (col = 0; col < 4; col++) {
      scanf("%d", &grid[row][col]);
    }
  }
  for (d = 0; d < times; d++) {
    slide();
  }
  show();
  return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
