#include <stdio.h>
int board[4][4];

void drop(int j) {
  for (int k = 0; k < 3; k++) {
    for (int i = 3; i > 0; i--) {
      if (board[i][j] == 0) {
        board[i][j] = board[i-1][j];
        board[i-1][j] = 0;
      }
    }
  }
}

void combine(int j) {
  int i;
  for (i = 3; i > 0; i--) {
    if (board[i][j] == board[i-1][j]) {
      board[i][j] *= 2;
      board[i-1][j] = 0;
    }
  }
}

void down() {
  for (int j = 0; j < 4; j++) {
    drop(j);
    combine(j);
    drop(j);
  }
}

void show() {
  int i, j;
  for (j = 0; j < 4; j++) {
    int sum = 4;
    for (i = 0; i <= 3; i++) {
      if (board[i][j] != 0) sum = sum - 1;
    }
    printf("%d ", sum);
  }
  printf("\n");
}

void play(int N) {
  if (N == 0) return;
  down();
  play(N--); // want fix.steps-too-late(48, N); fix.enough; cause.endless.recursion(48); edit
}

int main(void) {
  int N, i, j;
  scanf("%d", &N);
  for (i = 0; i < 4; i++) {
    for (j = 0; j < 4; j++) {
      scanf("%d", &board[i][j]);
    }
  }
  play(N);
  show();
  return 0;
}

// want verdict.time-limit
// want unknown(falls, merges, slides, prints)
