#include <iostream>
using namespace std;
int m[4][4];
int main(){
    int n; cin>>n;
    for(int i=0;i<4;i++) for(int j=0;j<4;j++) cin>>m[i][j];
    for(int j=0;j<4;j++){
        int v[4],c=0;
        for(int i=3;i>=0;i--) if(m[i][j]) v[c++]=m[i][j];
        for(int t=0;t<n;t++){
            int d=0;
            for(int i=0;i<c;i++){ if(i+1<c&&v[i]==v[i+1]){v[d++]=v[i]*2;i++;} else v[d++]=v[i]; }
            c=d;
        }
        cout<<4-c<<" ";
    }
    cout<<endl;
}

// want verdict.accepted
