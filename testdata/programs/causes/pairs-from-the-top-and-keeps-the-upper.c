#include <stdio.h>
int map[4][4];

void collapse(){
  for(int col=0; col<4; col++){
    for(int round=0; round<3; round++){
      for(int row=3; row>0; row--){
        if(map[row][col]==0){
          int t = map[row][col];
          map[row][col] = map[row-1][col];
          map[row-1][col] = t;
        }
      }
    }
  }
}

void slide(){
  for(int col=0; col<4; col++){
    for(int row=0; row<3; row++){ // want fix.wrong-way-and-cell(20, 22); fix.enough; cause.merge.from-top(1, 22, 2, 2); edit
      if(map[row][col]!=0 && map[row][col]==map[row+1][col]){
        map[row][col] = map[row][col]*2; // want blame
        map[row+1][col] = 0;
      }
    }
  }
}

void show(){
  int space[4] = {0,0,0,0};
  for(int row=0; row<4; row++)
    for(int col=0; col<4; col++)
      if(map[row][col]==0)
        space[col]++;
  printf("%d %d %d %d \n", space[0], space[1], space[2], space[3]);
}

int main(){
  int n;
  scanf("%d", &n);
  for(int row=0; row<4; row++)
    for(int col=0; col<4; col++)
      scanf("%d", &map[row][col]);
  while(n>0){
    collapse();
    slide();
    collapse();
    n--;
  }
  show();
  return 0;
}

// want verdict.wrong-answer; mistake.pairs-from-top
// want work-on(merges); fails(merges)
