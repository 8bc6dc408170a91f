#include <stdio.h>

int g[6][6];

int main(){
	int n,i,j,k,t;
	scanf("%d",&n);
	for(i=1;i<=4;i++)
		for(j=1;j<=4;j++)
			scanf("%d",&g[i][j]);
	for(t=1;t<=n;t++){
		for(j=1;j<=4;j++){
			// 先往下掉
			for(i=3;i>=1;i--){
				for(k=i;k<4&&g[k+1][j]==0;k++){
					g[k+1][j]=g[k][j];
					g[k][j]=0;
				}
			}
			// 再合併
			for(i=4;i>1;i--){
				if(g[i][j]!=0&&g[i][j]==g[i-1][j]){
					g[i][j]*=g[i-1][j]; // want cause.value.sum(1, 23, 4, 16); edit; fix.enough; fix.operator.sign(23, *=) // fault
					for(k=i-1;k>=1;k--)
						g[k][j]=g[k-1][j];
				}
			}
		}
	}
	for(j=1;j<=4;j++){
		int ans=0;
		for(i=1;i<=4;i++)
			if(g[i][j]==0)
				ans++;
		printf("%d ",ans);
	}
	printf("\n");
	return 0;
}

// Two equal tiles are multiplied together instead of added.

// want verdict.wrong-answer; mistake.squared
// want work-on(merges); fails(merges)
