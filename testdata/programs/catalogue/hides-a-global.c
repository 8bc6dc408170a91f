#include <stdio.h>
int map[4][4]; // want blame
void collapse(){
  for(int x=0;x<4;x++){
    int b=3;
    for(int y=3;y>=0;y--){
      int v=map[y][x];
      map[y][x]=0;
      if(v)
        map[b--][x]=v;
    }
  }
}
void slide(){
  collapse();
  // TODO merge
}
void show(){
  for(int x=0;x<4;x++){
    int s=0;
    for(int y=0;y<4;y++)
      if(map[y][x]==0)
        s++;
    printf("%d ",s);
  }
  printf("\n");
}
int main(){
  int n;
  int map[4][4]; // want fix.declared-again(30, map, 2); remark.hidden-global(map); cause.count.wrong(3, 3, 4); edit
  scanf("%d",&n);
  for(int y=0;y<4;y++)
    for(int x=0;x<4;x++)
      scanf("%d",&map[y][x]);
  slide();
  show();
  return 0;
}

// want verdict.wrong-answer
// want unwritten(merges); unknown(counts, falls, slides)
