#include <iostream>
#include <cstdio>
#include <vector>
#include <algorithm>
using namespace std;
void slide(vector<int> &v){
  v.erase(unique(v.begin(),v.end()),v.end());
}
int main(){
  int n,x;
  cin>>n;
  vector<vector<int>> c(4);
  for(int i=0;i<16;i++){
    cin>>x;
    if(x!=0) c[i%4].insert(c[i%4].begin(),x);
  }
  while(n--)
    for(int j=0;j<4;j++)
      slide(c[j]);
  for(int j=0;j<4;j++)
    cout<<4-c[j].size()<<" ";
  cout<<endl;
}

// want verdict.wrong-answer; work-on(merges); fails(merges); unknown(falls, slides); cause.unfollowed.no-board
