#include <stdio.h>

/* a column is only its tiles, the lowest first */
typedef struct {
  int tile[4];
  int len;
} Pile;
Pile combine(Pile old) {
  Pile res = {{0}, 0};
  for (int i = 0; i < old.len; i++) {
    if (i + 1 < old.len && old.tile[i] == old.tile[i + 1]) {
      res.tile[res.len] = 2 * old.tile[i];
      i++;
    } else {
      res.tile[res.len] = old.tile[i];
    }
    res.len++;
  }
  return res;
}

int main(void) {
  int times;
  int input[4][4];
  scanf("%d", &times);
  for (int i = 0; i < 16; i++)
    scanf("%d", &input[i / 4][i % 4]);
  Pile piles[4] = {{{0}, 0}};
  for (int c = 0; c < 4; c++) {
    for (int r = 3; r >= 0; r--) {
      if (input[r][c] == 0)
        continue;
      piles[c].tile[piles[c].len] = input[r][c]; // want fix.index-not-stepped(piles); fix.belongs.after(33); fix.enough; advice.column; edit
    }
  }
  for (int t = 1; t <= times; t++) {
    for (int c = 0; c < 4; c++)
      piles[c] = combine(piles[c]);
  }
  for (int c = 0; c < 4; c++)
    printf("%d ", 4 - piles[c].len);
  putchar('\n');
  return 0;
}

// want verdict.wrong-answer
// want unknown(counts, falls, merges, slides)
