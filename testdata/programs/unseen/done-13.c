#include<stdio.h>
int p[16];
int main(){
	int n,i,j,k;
	scanf("%d",&n);
	i=0;
	while(i<16){
		scanf("%d",p+i);
		i++;
	}
	do{
		// 1.fall
		for(k=0;k<3;k++)
			for(i=15;i>=4;i--)
				if(p[i]==0){ p[i]=p[i-4]; p[i-4]=0; }
		// 2.add
		for(i=15;i>=4;i--)
			if(p[i]==p[i-4]){ p[i]*=2; p[i-4]=0; }
		// 3.fall again
		for(k=0;k<3;k++)
			for(i=15;i>=4;i--)
				if(p[i]==0){ p[i]=p[i-4]; p[i-4]=0; }
	}while(n--); // fault
	for(j=0;j<4;j++){
		k=0;
		for(i=j;i<16;i+=4)
			if(p[i]==0) k++;
		printf("%d ",k);
	}
	printf("\n");
	return 0;
}
// fault in slides: do-while with n-- runs the body N+1 times.
