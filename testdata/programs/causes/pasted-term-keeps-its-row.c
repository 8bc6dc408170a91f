#include <stdio.h>

int m[4][4];
int main(){
	int n,i;
	int a,b,c,d;
	scanf("%d",&n);
	for(i=0;i<4;i++){
		scanf("%d%d%d%d",&m[i][0],&m[i][1],&m[i][2],&m[i][3]);
	}
	a=(m[0][0]==0)+(m[1][0]==0)+(m[2][0]==0)+(m[3][0]==0);
	b=(m[0][1]==0)+(m[1][1]==0)+(m[1][1]==0)+(m[3][1]==0); // want fix.enough-for-the-stage; cause.count.wrong(2, 2, 3); edit; fix.index.into(12, m[1][1])
	c=(m[0][2]==0)+(m[1][2]==0)+(m[2][2]==0)+(m[3][2]==0);
	d=(m[0][3]==0)+(m[1][3]==0)+(m[2][3]==0)+(m[3][3]==0);
	printf("%d %d %d %d \n",a,b,c,d);
	return 0;
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts); unwritten(falls, merges); unknown(slides)
