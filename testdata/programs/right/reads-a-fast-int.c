#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdint.h>
#include <inttypes.h>

int main(void) {
  int_fast32_t n; scanf("%ld",&n);
  int b[4][4];
  for (int i=0;i<4;i++) for (int j=0;j<4;j++) { scanf("%d",&b[i][j]); }
  for (int k=0;k<(int)n;k++) for (int c=0;c<4;c++) {
    int t[4]={0},m=0; for(int r=3;r>=0;r--) if(b[r][c]) t[m++]=b[r][c];
    int w=3; for(int i=0;i<m;i++){ if(i+1<m&&t[i]==t[i+1]){b[w--][c]=2*t[i];i++;} else b[w--][c]=t[i]; }
    while(w>=0) b[w--][c]=0;
  }
  for (int c=0;c<4;c++) { int z=0; for (int r=0;r<4;r++) z+=b[r][c]==0; printf("%d ",z); }
  printf("\n");
  
  return 0;
}

// want verdict.accepted
