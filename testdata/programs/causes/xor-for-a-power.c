#include <stdio.h>
#include <math.h>

int board[4][4];

int nextTile(int v) {
  int e = 0;
  while (v > 1) {
    v = v / 2;
    e++;
  }
  return 2 ^ (e + 1); // want fix.xor(12); fix.enough; cause.lost.aside(1, 20, 2, 1); edit
}

int doColumn(int c) {
  int list[5] = {0};
  int len = 0;
  for (int r = 3; r >= 0; r--) {
    if (board[r][c]) {
      list[len++] = board[r][c]; // want blame
    }
    board[r][c] = 0;
  }
  int pos = 3;
  int i = 0;
  while (i < len) {
    if (list[i] == list[i + 1]) {
      board[pos][c] = nextTile(list[i]);
      i += 2;
    } else {
      board[pos][c] = list[i];
      i += 1;
    }
    pos--;
  }
  return pos + 1;
}

int main() {
  int n;
  scanf("%d", &n);
  for (int r = 0; r < 4; r++) {
    for (int c = 0; c < 4; c++) {
      scanf("%d", &board[r][c]);
    }
  }
  for (int c = 0; c < 4; c++) {
    int spaces = 0;
    for (int t = 0; t < n; t++) {
      spaces = doColumn(c);
    }
    printf("%d ", spaces);
  }
  printf("\n");
  return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
