#include <stdio.h>
int m[4][4] = {0};

void plus(int c) {
  int i;
  for (i = 3; i > 0; i--) {
    if (m[i][c] == m[i-1][c]) { // want blame
      m[i][c] *= 2;
      m[i-1][c] = 0;
    }
  }
}

void pack(int col[4]) {
  int res[4] = {0, 0, 0, 0};
  int k = 3;
  for (int i = 3; i >= 0; i--)
    if (col[i] != 0) res[k--] = col[i];
  col = res; // want fix.copies-an-address(19, res, col); fix.enough; cause.undone.skipped(1, 2, 3, 7); edit
}

void collapse(int c) {
  int col[4], i;
  for (i = 0; i < 4; i++) col[i] = m[i][c];
  pack(col);
  for (i = 0; i < 4; i++) m[i][c] = col[i];
}

void step() {
  for (int c = 0; c < 4; c++) {
    collapse(c);
    plus(c);
    collapse(c);
  }
}

void show() {
  int i, c;
  for (c = 0; c < 4; c++) {
    int cnt = 4;
    for (i = 0; i <= 3; i++) {
      if (m[i][c] != 0) cnt = cnt - 1;
    }
    printf("%d ", cnt);
  }
  printf("\n");
}

int main() {
  int times, i, c;
  scanf("%d", &times);
  for (i = 0; i < 4; i++) {
    for (c = 0; c < 4; c++) {
      scanf("%d", &m[i][c]);
    }
  }
  for (i = 0; i < times; i++) {
    step();
  }
  show();
  return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
