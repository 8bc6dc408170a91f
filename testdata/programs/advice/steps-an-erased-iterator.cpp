#include <iostream>
#include <list>
using namespace std;
int a[4][4];
void slide(int c){
    list<int> v;
    for(int r=3;r>=0;r--) v.push_back(a[r][c]); // want fix.unguarded.unless-zero(7, a[r][c]); fix.enough; cause.shows-on(9); edit
    for(auto it=v.begin();it!=v.end();it++) // want gcc: stray.after-free
        if(*it==0) v.erase(it); // want crash.memory; blame
    for(auto it=v.begin();it!=v.end();++it){
        auto nx=next(it);
        if(nx!=v.end() && *nx==*it){ *it*=2; v.erase(nx); }
    }
    v.resize(4);
    int r=3;
    for(int x:v) a[r--][c]=x;
}
int main(){
    int n;
    cin>>n;
    for(int i=0;i<4;i++) for(int j=0;j<4;j++) cin>>a[i][j];
    while(n--) for(int c=0;c<4;c++) slide(c);
    for(int c=0;c<4;c++){
        int z=0;
        for(int r=0;r<4;r++) if(a[r][c]==0) z++;
        cout<<z<<" ";
    }
    cout<<endl;
    return 0;
}

// want verdict.runtime-error
// want work-on(falls); fails(falls)
