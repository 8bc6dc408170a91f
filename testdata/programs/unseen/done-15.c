#include <stdio.h>

int main()
{
    int n, v[4][4];
    int hole[4] = {0};
    scanf("%d", &n);
    for(int i=0; i<4; i++)
      for(int j=0; j<4; j++)
        scanf("%d", &v[i][j]);

    for(int j=0; j<4; j++)
      for(int i=0; i<4; i++)
        if(v[i][j] == 0) hole[j]++;

    for(int t=0; t<n; t++)
    {
      for(int j=0; j<4; j++)
      {
        for(int k=0; k<3; k++)
          for(int i=0; i<3; i++)
            if(v[i+1][j] == 0)
            {
              v[i+1][j] = v[i][j];
              v[i][j] = 0;
            }
        for(int i=3; i>=1; i--)
          if(v[i][j] == v[i-1][j]) // fault
          {
            v[i][j] += v[i][j];
            for(int k=i-1; k>=1; k--)
              v[k][j] = v[k-1][j];
            v[0][j] = 0;
            hole[j]++;   // one more space
          }
      }
    }

    for(int j=0; j<4; j++)
      printf("%d ", hole[j]);
    printf("\n");
    return 0;
}
// fault in merges: two spaces also count as an equal pair, so the running number of spaces grows too much.
