#include<iostream>
using namespace std;
int main(){
	int n,z[4][4];
	cin>>n;
	for(int a=0;a<4;a++)
		for(int b=0;b<4;b++)
			cin>>z[a][b];
	bool again=true;
	while(again){
		again=false;
		for(int a=0;a<3;a++){
			for(int b=0;b<4;b++){
				if(z[a][b]!=0&&z[a+1][b]==0){
					z[a+1][b]=z[a][b];
					z[a][b]=0;
					again=true;
				}
				else again=false; // fault
			}
		}
	}
	//merging goes here
	for(int b=0;b<4;b++){
		int c=0;
		for(int a=0;a<4;a++)
			if(z[a][b]==0)c++;
		cout<<c<<" ";
	}
	cout<<endl;
	return 0;
}
// fault in falls: the else resets the flag, so only the last cell decides whether the falling goes on.
