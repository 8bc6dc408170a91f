// stage none
#include<stdio.h>
// stage reads
int a[4][4];
int n;
// stage falls merges
void shift(int hole,int y)
{
	int x;
	for(x=hole;x>0;x--)
		a[x][y]=a[x-1][y];
	a[0][y]=0;
}
// stage none
int main()
{
	int x,y,t;
	// stage reads
	scanf("%d",&n);
	for(x=0;x<4;x++)
		scanf("%d%d%d%d",&a[x][0],&a[x][1],&a[x][2],&a[x][3]);
	// stage slides
	for(t=0;t<n;t++){
		// stage falls merges
		for(y=0;y<4;y++){
			// stage falls
			for(x=1;x<4;x++){
				if(a[x][y]==0)
					shift(x,y);
			}
			// stage merges
			for(x=3;x>0;x--){
				if(a[x][y]!=0&&a[x][y]==a[x-1][y]){
					a[x][y]=a[x][y]*2;
					shift(x-1,y);
				}
			}
		// stage falls merges
		}
	// stage slides
	}
	// stage counts prints
	for(y=0;y<4;y++){
		// stage counts
		int cnt=0;
		for(x=0;x<4;x++){
			if(!a[x][y])
				cnt++;
		}
		// stage prints
		printf("%d ",cnt);
	// stage counts prints
	}
	// stage prints
	printf("\n");
	// stage none
	return 0;
}

// want verdict.accepted
