#include<stdio.h>
int q[5][5];
void down(int c){
	int w=4;
	for(int r=4;r>=1;r--){
		if(q[r][c]>0){
			q[w][c]=q[r][c]; // fault
			q[r][c]=0; // fault
			w--;
		}
	}
}
int cnt(int c){
	int s=0;
	for(int r=1;r<=4;r++) if(q[r][c]==0) s++;
	return s;
}
int main(){
	int n;
	scanf("%d",&n);
	for(int r=1;r<=4;r++)
		for(int c=1;c<=4;c++)
			scanf("%d",&q[r][c]);
	for(int c=1;c<=4;c++) down(c);
	for(int c=1;c<=4;c++) printf("%d ",cnt(c));
	printf("\n");
	return 0;
}
// fault in falls: the old cell is cleared even when the tile did not move, which erases tiles already in place.
