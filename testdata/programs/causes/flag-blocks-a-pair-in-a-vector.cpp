#include <bits/stdc++.h>
using namespace std;

int a[4][4];
int main(){
    int n; cin>>n;
    for(int i=0;i<4;i++) for(int j=0;j<4;j++) cin>>a[i][j];
    for(int j=0;j<4;j++){
        vector<int> cur;
        for(int i=3;i>=0;i--) if(a[i][j]) cur.push_back(a[i][j]);
        for(int t=0;t<n;t++){
            vector<int> st;
            bool merged=false;
            for(int x:cur){
                if(!st.empty() && st.back()==x && !merged){
                    st.back()*=2;
                    merged=true;
                }else{
                    st.push_back(x); // want fix.not-set(merged); fix.belongs.after(19); fix.enough; edit
                }
            }
            cur=st;
        }
        cout<<4-cur.size()<<' ';
    }
    cout<<'\n';
}

// want verdict.wrong-answer
// want mistake.one-merge
// want work-on(merges); fails(merges); unknown(falls)
