#include <iostream>
#include <vector>
using namespace std;
void slide(vector<int> v){ // want fix.by-value(4, slide); fix.more-cases; edit
    for(int i=v.size()-1;i>0;i--){
        if(v[i]==v[i-1]){
            v[i-1]*=2;
            v.erase(v.begin()+i);
        }
    }
}
int main(){
    int n;
    cin>>n;
    vector<int> col[4];
    for(int i=0;i<4;i++)
        for(int j=0;j<4;j++){
            int x;
            cin>>x;
            if(x!=0) col[j].push_back(x);
        }
    for(int t=0;t<n;t++)
        for(int j=0;j<4;j++)
            slide(col[j]);
    for(int j=0;j<4;j++)
        cout<<col[j].size()<<" ";
    cout<<endl;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges); unknown(counts, falls, slides)
