#include <stdio.h>

int main(void) {
  long tiles[4][4];
  int rounds;

  scanf("%d", &rounds);
  for (int k = 0; k < 16; ++k) {
    scanf("%ld", &tiles[k / 4][k % 4]);
  }

  do {
    for (int c = 0; c < 4; ++c) {
      long hand = 0;
      int dest = 3;
      for (int r = 3; r >= 0; --r) {
        long v = tiles[r][c];
        tiles[r][c] = 0; // want blame
        if (!v) {
          continue;
        }
        if (v == hand) { // want fix.sum-not-stored(tiles); fix.index-not-stepped(tiles); fix.belongs.at-the-top(22); fix.enough; cause.lost.overwritten(1, 18, 2, 1, 0); edit
          hand = 0;
        } else {
          if (hand) {
            tiles[dest--][c] = hand;
          }
          hand = v;
        }
      }
      if (hand) {
        tiles[dest][c] = hand;
      }
    }
  } while (--rounds > 0);

  for (int c = 0; c < 4; ++c) {
    int depth = 0;
    while (depth < 4 && !tiles[depth][c]) {
      ++depth;
    }
    printf("%d ", depth);
  }
  putchar('\n');
  return 0;
}

// want verdict.wrong-answer; work-on(merges); fails(merges)
