#include <stdio.h>
#include <string.h>
int grid[4][4]={0};
int old[4][4];

void collapse(int j) {
	while(1) { // want cause.endless.plain(7, 980); seen
		memcpy(old, grid, sizeof(grid));
		for(int i=3;i>0;i--) {
			if(grid[i][j]==0) {
				grid[i][j]=grid[i-1][j];
				grid[i-1][j]=0;
			}
		}
		if(old==grid) break; // want remark.compares-arrays
	}
}

void combine(int j) {
	int i;
	for(i=2;i>=0;i--) {
		if(grid[i][j]!=0 && grid[i][j]==grid[i+1][j]) {
			grid[i+1][j]+=grid[i][j];
			grid[i][j]=0;
		}
	}
}

void step() {
	for(int j=0;j<4;j++) {
		collapse(j);
		combine(j);
		collapse(j);
	}
}

void output() {
	int i, j;
	for(j=0;j<4;j++) {
		int cnt=0;
		for(i=0;i<4;i++)
			if(grid[i][j]==0) cnt++;
		printf("%d ", cnt);
	}
	printf("\n");
}

int main() {
	int N, i, j;
	scanf("%d", &N);
	for(i=0;i<4;i++)
		for(j=0;j<4;j++)
			scanf("%d", &grid[i][j]);
	while(N--) step();
	output();
	return 0;
}

// want verdict.time-limit
// want unknown(falls, merges, slides, prints)
