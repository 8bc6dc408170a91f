// stage none
#include <stdio.h>

// stage reads
int cell[16];

// stage falls
void drop(int p) {
  if (p >= 12)
    return;
  if (cell[p] == 0 || cell[p + 4] != 0)
    return;
  cell[p + 4] = cell[p];
  cell[p] = 0;
  drop(p + 4);
}

void drop_all() {
  for (int p = 11; p >= 0; p--)
    drop(p);
}

// stage merges
void combine(int p) {
  if (p < 4)
    return;
  if (cell[p] == cell[p - 4]) {
    cell[p] <<= 1;
    cell[p - 4] = 0;
  }
  combine(p - 1);
}

// stage slides
void play(int n) {
  if (n == 0)
    return;
  // stage falls
  drop_all();
  // stage merges
  combine(15);
  // stage falls merges
  drop_all();
  // stage slides
  play(n - 1);
}

// stage none
int main() {
  // stage reads
  int n;
  scanf("%d", &n);
  for (int p = 0; p < 16; p++)
    scanf("%d", cell + p);
  // stage slides falls merges
  play(n);
  // stage counts
  int zeros[4] = {0};
  for (int p = 0; p < 16; p++)
    if (cell[p] == 0)
      zeros[p % 4]++;
  // stage prints
  for (int k = 0; k < 4; k++)
    printf("%d ", zeros[k]);
  printf("\n");
  // stage none
  return 0;
}

// want verdict.accepted
