#include <iostream>
#include <vector>
using namespace std;
int a[4][4];
void slide(int c){
    vector<int> v, o;
    for(int r=3;r>=0;r--) if(a[r][c]) v.push_back(a[r][c]);
    for(int i=0;i<(int)v.size();i++){
        if(i+1<(int)v.size() && v[i]==v[i+1]){ o.push_back(v[i]*2); i++; }
        else o.push_back(v[i]);
    }
    o.resize(4);
    for(int r=0;r<4;r++) a[3-r][c]=o[r];
}
int main(){
    int n;
    cin>>n;
    for(int i=0;i<4;i++) for(int j=0;j<4;j++) cin>>a[i][j];
    while(n--) for(int c=0;c<4;c++) slide(c);
    for(int c=0;c<4;c++){
        int z=0;
        for(int r=0;r<4;r++) if(a[r][c]==0) z++;
        cout<<z+" "; // want page: remark.adds-a-text // want advice.extra-text; edit // want gcc: stray.unnamed
    }
    cout<<endl;
    return 0;
}

// want verdict.wrong-answer
// want work-on(prints); fails(prints); unwritten(counts)
