#include <iostream>
#include <algorithm>

using namespace std;

int grid[4][4];

void fall(int c){
	for(int r=0;r<3;r++){ // want fix.wrong-way(9); fix.enough; cause.undone.hanging(1, 2, 4, 11); edit // fault
		int k=r;
		while(k<3&&grid[k+1][c]==0){ // want blame
			swap(grid[k][c],grid[k+1][c]);
			k++;
		}
	}
}

void combine(int c){
	for(int r=3;r>0;r--){
		if(grid[r][c]==grid[r-1][c]){
			grid[r][c]*=2;
			grid[r-1][c]=0;
		}
	}
}

int main(){
	int n;
	cin>>n;
	for(int i=0;i<4;i++)
		for(int j=0;j<4;j++)
			cin>>grid[i][j];
	for(int t=0;t<n;t++){
		for(int c=0;c<4;c++){
			fall(c);
			combine(c);
			fall(c);
		}
	}
	for(int j=0;j<4;j++){
		int ans=0;
		for(int i=0;i<4;i++)
			if(grid[i][j]==0)
				ans++;
		cout<<ans<<" ";
	}
	cout<<endl;
	return 0;
}

// The falling loop goes from the top down while sinking each tile, so upper tiles are left hanging.

// want verdict.wrong-answer; mistake.one-pass-down
// want work-on(falls); fails(falls)
