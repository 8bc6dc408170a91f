#include <stdio.h>
int map[4][4];
void collapse(){
	int i,j,k;
	for(j=0;j<4;j++){
		for(i=3;i>0;i--){
			if(map[i][j]==0){
				for(k=i-1;k>=0;k--){
					if(map[k][j]!=0){
						map[i][j]=map[k][j];
						map[k][j]=0;
						break;
					}
				}
			}
		}
	}
}
void slide(){
	int i,j,k;
	for(j=0;j<4;j++){
		for(i=3;i>0;i--){
			for(k=i-1;k>=0;k--){
				if(map[i][j]==map[k][j]){ // want blame
					map[i][j]*=2;
					map[k][j]=0;
					break;
				}
				if(map[i][j]!=map[k][j]) break; // want fix.unguarded.unless-zero(29, map[k][j]); fix.enough; cause.undone.too-early(1, 2, 3, 24); edit
			}
		}
	}
	collapse();
}
int main(){
	int N,i,j;
	scanf("%d",&N);
	for(i=0;i<4;i++)
		for(j=0;j<4;j++)
			scanf("%d",&map[i][j]);
	for(i=0;i<N;i++) slide();
	for(j=0;j<4;j++){
		int c=0;
		for(i=0;i<4;i++) if(map[i][j]==0) c++;
		printf("%d ",c);
	}
	printf("\n");
}

// want verdict.wrong-answer
// want mistake.no-fall-first
// want work-on(falls); fails(falls)
