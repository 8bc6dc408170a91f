#include <stdio.h>

struct Column {
  int v[4];
};

struct Column col[4];

void slide(struct Column *p) {
  int i, k;
  for (k = 0; k < 3; k++) {
    for (i = 3; i > 0; i--) {
      if (p->v[i] == 0) {
        p->v[i] = p->v[i-1];
        p->v[i-1] = 0;
      }
    }
  }
  for (i = 3; i > 0; i--) {
    if (p->v[i] == p->v[i-1]) {
      p->v[i] *= 2;
      for (k = i-1; k > 0; k--)
        p->v[k] = p->v[k-1];
      p->v[0] = 0;
    }
  }
}

int main() {
  int n, i, j;
  scanf("%d", &n);
  for (i = 0; i < 4; i++)
    for (j = 0; j < 4; j++)
      scanf("%d", &col[j].v[i]);
  for (i = 0; i < n; i++)
    for (j = 0; j < 4; j++)
      slide(&col[j]);
  int space = 0; // want cause.count.not-reset(2, 4, 8, space); edit; fix.set-once(space, 38, 39); fix.enough
  for (j = 0; j < 4; j++) { // want blame // fault
    for (i = 0; i < 4; i++) {
      if (col[j].v[i] == 0)
        space++; // fault
    }
    printf("%d ", space); // fault
  }
  printf("\n");
  return 0;
}

// The space counter is not set back to zero for each column.

// want verdict.wrong-answer
// want work-on(counts); fails(counts)
