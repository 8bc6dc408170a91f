#include <stdio.h>
int main(){
  int board[4][4];
  int n;
  scanf("%d",&n);
  for(int i=0;i<4;i++){
    for(int j=0;j<4;j++){
      scanf("%d",&board[i][j]);
    }
  }
  // sliding goes here

  for(int j=0;j<4;j++){
    int spaces=0;
    for(int i=0;i<4;i++){
      if(board[i,j]==0){ // want fix.comma.index(16); fix.enough-for-the-stage; cause.count.wrong(1, 4, 0); edit
        spaces++;
      }
    }
    printf("%d ",spaces);
  }
  printf("\n");
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts); unwritten(falls, merges); unknown(slides)
