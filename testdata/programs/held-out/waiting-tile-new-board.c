// stage none
#include <stdio.h>
#include <string.h>

int main(void) {
  // stage reads
  int times;
  int now[4][4];
  scanf("%d", &times);
  for (int i = 0; i < 4; ++i)
    for (int j = 0; j < 4; ++j)
      scanf("%d", &now[i][j]);

  // stage slides
  for (int step = 0; step < times; ++step) {
    // stage falls merges
    int next[4][4];
    memset(next, 0, sizeof(next));
    for (int j = 0; j < 4; ++j) {
      // stage falls
      int place = 3;
      // stage merges
      int waiting = 0;
      // stage falls merges
      for (int i = 3; i >= 0; --i) {
        // stage falls
        if (now[i][j] == 0)
          continue;
        // stage merges
        if (now[i][j] == waiting) {
          next[place + 1][j] = 2 * waiting;
          waiting = 0;
        } else {
          waiting = now[i][j];
          // stage falls
          next[place][j] = now[i][j];
          --place;
          // stage falls merges
        }
      }
    }
    memcpy(now, next, sizeof(now));
    // stage slides
  }

  // stage counts
  int space[4] = {4, 4, 4, 4};
  for (int i = 0; i < 4; ++i)
    for (int j = 0; j < 4; ++j)
      if (now[i][j] > 0)
        --space[j];

  // stage prints
  printf("%d %d %d %d \n", space[0], space[1], space[2], space[3]);
  // stage none
  return 0;
}

// want verdict.accepted
