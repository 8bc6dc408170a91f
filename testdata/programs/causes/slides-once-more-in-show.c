#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4
int map[HEIGHT][WIDTH];
void collapse(){
  int i, j, k;
  for (i = 0; i < WIDTH; i++)
  {
    for (j = 0; j < HEIGHT - 1; j++)
    {
      for (k = 0; k < HEIGHT - 1 - j; k++)
      {
        if (map[3-k][i] == 0)
        {
          map[3-k][i] = map[2-k][i];
          map[2-k][i] = 0;
        }
      }
    }
  }
}

void slide(){
  int i, j;
  collapse();
  for (i = 0; i < WIDTH; i++)
  {
    for (j = 0; j < HEIGHT - 1; j++)
    {
      if (map[3-j][i] == map[2-j][i])
      {
        map[3-j][i] *= 2; // want blame
        map[2-j][i] = 0;
      }
    }
  }
}

void show(){
  int i, j, count;
  slide(); // want fix.extra.statement(42); fix.enough; cause.merge.twice(1, 33, 4, 2); edit
  for (i = 0; i < WIDTH; i++)
  {
    count = 0;
    for (j = 0; j < HEIGHT; j++)
    {
      if (map[j][i] == 0)
        count++;
    }
    printf("%d ", count);
  }
  printf("\n");
}

int main()
{
  int N, d;
  int i, j;
  scanf("%d", &N);
  for(i = 0; i < HEIGHT; i++){
    for(j = 0; j < WIDTH; j++){
      scanf("%d", &map[i][j]);
    }
  }
  for(i = 0; i < N; i++){
    slide();
  }
  show();
  return 0;
}

// want verdict.wrong-answer
// want unknown(falls, merges, slides)
// want gcc: mistake.one-too-many
