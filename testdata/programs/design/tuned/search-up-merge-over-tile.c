#include <stdio.h>

int main() {
  int b[4][4];
  int n, i, j, k, t;
  scanf("%d", &n);
  for (i = 0; i < 4; i++)
    for (j = 0; j < 4; j++)
      scanf("%d", &b[i][j]);
  for (t = 0; t < n; t++) {
    for (j = 0; j < 4; j++) {
      for (i = 3; i > 0; i--) {
        if (b[i][j] == 0)
          continue;
        for (k = i-1; k >= 0; k--) { // want blame // fault
          if (b[k][j] == b[i][j]) { // want blame // fault
            b[i][j] *= 2; // fault
            b[k][j] = 0;
            break;
          } // want fix.searches-past(15); fix.belongs.after-the-if(20, 16); fix.enough; edit
        }
      }
      for (i = 3; i > 0; i--) {
        for (k = i-1; k >= 0 && b[i][j] == 0; k--) {
          b[i][j] = b[k][j];
          b[k][j] = 0;
        }
      }
    }
  }
  for (j = 0; j < 4; j++) {
    int c = 0;
    for (i = 0; i < 4; i++)
      if (b[i][j] == 0)
        c++;
    printf("%d ", c);
  }
  printf("\n");
  return 0;
}

// The search for a partner goes on past a different tile, so tiles that do not touch combine.

// want verdict.wrong-answer; mistake.merges-past
// want work-on(merges); fails(merges)
