#include <stdio.h>

int main()
  {
  int A[4][4], T[4];
  int N, i, j, m;
  scanf("%d", &N);
  for (i=0; i<4; i++)
     for (j=0; j<4; j++)
        scanf("%d", &A[i][j]);

  for (j=0; j<4; j++)
     {
     m = 0;
     for (i=0; i<4; i++) // fault
        {
        if (A[i][j] != 0) T[m++] = A[i][j];
        A[i][j] = 0;
        }
     for (i=0; i<m; i++)
        A[3-i][j] = T[i]; // fault
     }

  for (j=0; j<4; j++)
     {
     m = 0;
     for (i=0; i<4; i++)
        if (A[i][j] == 0) m++;
     printf("%d ", m);
     }
  printf("\n");
  return 0;
  }
// fault in falls: the tiles are collected from the top but put back from the bottom, which turns the column upside down.
