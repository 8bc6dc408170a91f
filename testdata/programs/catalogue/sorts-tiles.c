#include <stdio.h>

#define WIDTH 4
#define HEIGHT 4

void collapse(int map[HEIGHT][WIDTH]){
  int i, col, j, val;
  for(col=0; col<WIDTH; col++){
    for(j=0; j<3; j++){
      for(i=0; i<3-j; i++){
        if(map[i][col]>map[i+1][col]){ // want fix.sorts.by-size(11); fix.enough; cause.merge.past(1, 27, 2, 4, 4); edit
          val=map[i][col];
          map[i][col]=map[i+1][col];
          map[i+1][col]=val;
        }
      }
    }
  }
}

void slide(int map[HEIGHT][WIDTH]){
  int i, col;
  collapse(map);
  for(col=0; col<WIDTH; col++){
    for(i=3; i>0; i--){
      if(map[i][col]!=0 && map[i][col]==map[i-1][col]){
        map[i][col]*=2; // want blame
        map[i-1][col]=0;
      }
    }
  }
  collapse(map);
}

void output(int map[HEIGHT][WIDTH]){
  int i, col, count;
  for(col=0; col<WIDTH; col++){
    count=4;
    for(i=0; i<HEIGHT; i++){
      if(map[i][col]!=0){
        count--;
      }
    }
    printf("%d ", count);
  }
  printf("\n");
}

int main(){
  int map[HEIGHT][WIDTH];
  int n, i, col;
  scanf("%d", &n);
  for(i=0; i<HEIGHT; i++){
    for(col=0; col<WIDTH; col++){
      scanf("%d", &map[i][col]);
    }
  }
  while(n--){
    slide(map);
  }
  output(map);
  return 0;
}

// want verdict.wrong-answer
// want mistake.merges-past
// want work-on(falls); fails(falls)
