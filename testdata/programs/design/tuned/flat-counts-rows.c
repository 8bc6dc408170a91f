#include <stdio.h>

int box[16];

void move(int c)
{
  int r, w = 3, last = 0;
  for (r = 3; r >= 0; r--)
  {
    int v = box[r*4+c];
    box[r*4+c] = 0;
    if (v == 0)
      continue;
    if (v == last)
    {
      box[(w+1)*4+c] = v*2;
      last = 0;
    }
    else
    {
      box[w*4+c] = v;
      last = v;
      w--;
    }
  }
}

int main()
{
  int n, i, j, sum;
  scanf("%d", &n);
  for (i = 0; i < 16; i++)
    scanf("%d", box+i); // want blame
  for (i = 0; i < n; i++)
    for (j = 0; j < 4; j++)
      move(j);
  // 輸出答案
  for (i = 0; i < 4; i++)
  {
    sum = 0;
    for (j = 0; j < 4; j++)
    {
      if (box[i*4+j] == 0) // want cause.count.across(43, 3, 33); seen // fault
        sum++;
    }
    printf("%d ", sum);
  }
  printf("\n");
  return 0;
}

// The counting index is transposed, so spaces are counted per row.

// want verdict.wrong-answer; mistake.counts-rows
// want work-on(counts); fails(counts)
