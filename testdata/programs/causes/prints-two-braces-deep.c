#include <stdio.h>

int m[4][4];

void fall(int c) {
  int pass, r, t;
  for (pass = 0; pass < 3; pass++) {
    for (r = 3; r > 0; r--) {
      if (m[r][c] == 0) {
        t = m[r][c];
        m[r][c] = m[r-1][c];
        m[r-1][c] = t;
      }
    }
  }
}

int main() {
  int n, i, j, s, cnt;
  scanf("%d", &n);
  for (i = 0; i < 4; i++) {
    for (j = 0; j < 4; j++) {
      scanf("%d", &m[i][j]);
    }
  }
  for (s = 0; s < n; s++) {
    for (j = 0; j < 4; j++) {
      fall(j);
      for (i = 3; i > 0; i--) {
        if (m[i][j] != 0 && m[i][j] == m[i-1][j]) {
          m[i][j] = m[i][j] * 2;
          m[i-1][j] = 0;
        }
      }
      fall(j);
    }
  }
  for (j = 0; j < 4; j++) {
    cnt = 0;
    for (i = 0; i < 4; i++) { // want blame
      if (m[i][j] == 0) {
        cnt++;
        printf("%d ", cnt); // want fix.goes-after; fix.inside.loop(43, 40); fix.enough; edit; advice.number-count
      }
    }
  }
  printf("\n");
  return 0;
}

// want verdict.wrong-answer
// want work-on(prints); fails(prints)
