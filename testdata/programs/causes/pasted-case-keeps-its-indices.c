#include<stdio.h>

int main(){
int a[5][5],n,i,j,k;
int c1=0,c2=0,c3=0,c4=0;
scanf("%d",&n);
for(i=1;i<=4;i++){
for(j=1;j<=4;j++){
scanf("%d",&a[i][j]);}}
for(i=1;i<=n;i++){
    for(j=1;j<=4;j++){
        for(k=1;k<=3;k++){
        if(a[4][j]==0){a[4][j]=a[3][j];a[3][j]=0;}
        if(a[3][j]==0){a[3][j]=a[2][j];a[2][j]=0;}
        if(a[2][j]==0){a[2][j]=a[1][j];a[1][j]=0;}
        }
    if(a[4][j]==a[3][j]){
        a[4][j]=a[4][j]*2;
        a[3][j]=0;
    }
    if(a[3][j]==a[2][j]){
        a[3][j]=a[3][j]*2;
        a[2][j]=0;
    }
    if(a[2][j]==a[1][j]){
        a[3][j]=a[3][j]*2; // want fix.enough; cause.merge.alone(1, 26, 2, 1); edit; fix.wherever-on-the-line; fix.index.into(26, a[3][j])
        a[1][j]=0;
    }
    }
}

for(i=1;i<=4;i++){
if(a[i][1]==0)c1++;
if(a[i][2]==0)c2++;
if(a[i][3]==0)c3++;
if(a[i][4]==0)c4++;
}

printf("%d %d %d %d \n",c1,c2,c3,c4);
return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
