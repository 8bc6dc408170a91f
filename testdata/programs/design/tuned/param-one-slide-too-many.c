#include <stdio.h>

void pull(int m[4][4]) {
  for (int c = 0; c < 4; c++) {
    for (int r = 3; r > 0; r--) {
      int k = r;
      while (k > 0 && m[k][c] == 0)
        k--;
      if (k != r) {
        m[r][c] = m[k][c];
        m[k][c] = 0;
      }
    }
  }
}

void slide(int m[4][4]) {
  pull(m);
  for (int c = 0; c < 4; c++) {
    for (int r = 3; r > 0; r--) {
      if (m[r][c] == m[r-1][c]) {
        m[r][c] <<= 1;
        m[r-1][c] = 0;
      }
    }
  }
  pull(m);
}

int main() {
  int map[4][4];
  int N, i, j;
  scanf("%d", &N);
  for (i = 0; i < 4; i++)
    for (j = 0; j < 4; j++)
      scanf("%d", &map[i][j]);
  for (i = 0; i <= N; i++) { // want cause.slides.count(37, 2, 1); edit; fix.loop.one-too-far(37); fix.enough // fault
    slide(map);
  }
  for (j = 0; j < 4; j++) {
    int res = 0;
    for (i = 0; i < 4; i++)
      if (map[i][j] == 0)
        res++;
    printf("%d ", res);
  }
  printf("\n");
  return 0;
}

// The slide loop runs N+1 times.

// want verdict.wrong-answer; mistake.one-too-many
// want work-on(slides); fails(slides)
