#include <stdio.h>
int a[4][4], cnt[4];
int main(){ int n,i,j;
scanf("%d",&n);
for(i=0;i<4;i++) for(j=0;j<4;j++) scanf("%d",&a[i][j]);
for(i=0;i<4;i++){
if(a[i][0]==0) cnt[0]++;
if(a[i][1]==0) cnt[1]++;
if(a[i][2]==0) cnt[1]++; // want fix.index.into(9, cnt); fix.enough-for-the-stage; cause.count.wrong(2, 4, 8); edit; fix.wherever-on-the-line
if(a[i][3]==0) cnt[3]++;
}
printf("%d %d %d %d \n",cnt[0],cnt[1],cnt[2],cnt[3]);
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts); unwritten(falls, merges); unknown(slides)
