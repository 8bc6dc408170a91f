#include <iostream>
#include <stack>
using namespace std;
int a[4][4];
void slide(int c){
    stack<int> q;
    for(int r=0;r<4;r++){ if(a[r][c]) q.push(a[r][c]); a[r][c]=0; }
    int k=3;
    while(!q.empty()){
        int x=q.top(); q.pop();
        if(q.top()==x && !q.empty()){ x*=2; q.pop(); } // want page: crash.no-element // want seen // want gcc: crash.memory
        a[k--][c]=x;
    }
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
// want work-on(merges); fails(merges); unknown(falls, slides, prints)
