#include <iostream>
#include <vector>
using namespace std;
void slide(vector<int> &v){
    for(int i=0;i+1<v.size();i++){ // want fix.wrong-way(5); fix.one-of-two; cause.merge.from-top(1, 7, 2, 2); edit
        if(v[i]==v[i+1]){
            v[i]*=2; // want blame
            v.erase(v.begin()+i+1);
        }
    }
}
int main(){
    int n;
    cin>>n;
    vector<vector<int>> col(4);
    for(int i=0;i<4;i++){
        for(int j=0;j<4;j++){
            int x;
            cin>>x;
            if(x!=0) col[j].push_back(x);
        }
    }
    for(int t=0;t<n;t++)
        for(int j=0;j<4;j++)
            slide(col[j]);
    for(int j=0;j<4;j++)
        cout<<4-col[j].size()<<" ";
    cout<<endl;
    return 0;
}

// want verdict.wrong-answer; mistake.pairs-from-top
// want work-on(merges); fails(merges); unknown(slides)
