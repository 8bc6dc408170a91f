// Style: the cases of a column spelled out in an if-else chain, and a flag loop for falling.
// stage none
#include <stdio.h>

// stage reads
int m[4][4];

// stage falls
void down(int c){
  int r;
  int flag = 1;
  while(flag == 1){
    flag = 0;
    for(r = 3; r >= 1; r--){
      if(m[r][c] == 0 && m[r-1][c] != 0){
        m[r][c] = m[r-1][c];
        m[r-1][c] = 0;
        flag = 1;
      }
    }
  }
}

// stage merges
void add(int c){
  if(m[3][c] == m[2][c] && m[1][c] == m[0][c]){
    m[3][c] = m[3][c] + m[2][c];
    m[2][c] = m[1][c] + m[0][c];
    m[1][c] = 0;
    m[0][c] = 0;
  }
  else if(m[3][c] == m[2][c]){
    m[3][c] = m[3][c] + m[2][c];
    m[2][c] = m[1][c];
    m[1][c] = m[0][c];
    m[0][c] = 0;
  }
  else if(m[2][c] == m[1][c]){
    m[2][c] = m[2][c] + m[1][c];
    m[1][c] = m[0][c];
    m[0][c] = 0;
  }
  else if(m[1][c] == m[0][c]){
    m[1][c] = m[1][c] + m[0][c];
    m[0][c] = 0;
  }
}

// stage none
int main(){
  int i, j;
  // stage reads
  int times;
  // stage counts
  int z1 = 0, z2 = 0, z3 = 0, z4 = 0;

  // stage reads
  scanf("%d", &times);
  for(i = 0; i <= 3; i++){
    for(j = 0; j <= 3; j++){
      scanf(" %d", &m[i][j]);
    }
  }

  // stage slides
  for(i = 0; i < times; i++){
    // stage falls merges
    for(j = 0; j <= 3; j++){
      // stage falls
      down(j);
      // stage merges
      add(j);
    // stage falls merges
    }
  // stage slides
  }

  // stage counts
  for(i = 0; i <= 3; i++){
    if(m[i][0] == 0)
      z1++;
    if(m[i][1] == 0)
      z2++;
    if(m[i][2] == 0)
      z3++;
    if(m[i][3] == 0)
      z4++;
  }

  // stage prints
  printf("%d ", z1);
  printf("%d ", z2);
  printf("%d ", z3);
  printf("%d ", z4);
  printf("\n");
  // stage none
  return 0;
}
// want verdict.accepted
