#include <stdio.h>
int main()
{
int n,i,t;
int a[4],b[4],c[4],d[4];
scanf("%d",&n);
for(i=0;i<4;i++)
scanf("%d %d %d %d",&a[i],&b[i],&c[i],&d[i]);
for(t=0;t<n;t++){
if(a[3]==0){a[3]=a[2];a[2]=0;}
if(a[2]==0){a[2]=a[1];a[1]=0;}
if(a[1]==0){a[1]=a[0];a[0]=0;} // want cause.undone.hanging(1, 2, 1, 12); seen
if(a[2]==a[3]){a[3]=a[3]*2;a[2]=0;}
if(a[1]==a[2]){a[2]=a[2]*2;a[1]=0;}
if(a[0]==a[1]){a[1]=a[1]*2;a[0]=0;}

if(b[3]==0){b[3]=b[2];b[2]=0;}
if(b[2]==0){b[2]=b[1];b[1]=0;}
if(b[1]==0){b[1]=b[0];b[0]=0;}
if(b[2]==b[3]){b[3]=b[3]*2;b[2]=0;}
if(b[1]==b[2]){b[2]=b[2]*2;b[1]=0;}
if(b[0]==b[1]){b[1]=b[1]*2;b[0]=0;}

if(c[3]==0){c[3]=c[2];c[2]=0;}
if(c[2]==0){c[2]=c[1];c[1]=0;}
if(c[1]==0){c[1]=c[0];c[0]=0;}
if(c[2]==c[3]){c[3]=c[3]*2;c[2]=0;}
if(c[1]==c[2]){c[2]=c[2]*2;c[1]=0;}
if(c[0]==c[1]){c[1]=c[1]*2;c[0]=0;}

if(d[3]==0){d[3]=d[2];d[2]=0;}
if(d[2]==0){d[2]=d[1];d[1]=0;}
if(d[1]==0){d[1]=d[0];d[0]=0;}
if(d[2]==d[3]){d[3]=d[3]*2;d[2]=0;}
if(d[1]==d[2]){d[2]=d[2]*2;d[1]=0;}
if(d[0]==d[1]){d[1]=d[1]*2;d[0]=0;}
}
int w=0,x=0,y=0,z=0;
for(i=0;i<4;i++){
if(a[i]==0)w++;
if(b[i]==0)x++;
if(c[i]==0)y++;
if(d[i]==0)z++;
}
printf("%d %d %d %d \n",w,x,y,z);
return 0;
}

// want verdict.wrong-answer; mistake.one-pass-up
// want work-on(falls); fails(falls)
