#include <iostream>
using namespace std;
int g[4][4];

void slideCol(int c){
    int col[4];
    int n = 0;
    for(int r = 3; r >= 0; r--)
        if(g[r][c] != 0){ col[n++] = g[r][c];
            g[r][c] = 0; }
    int out[4] = {0,0,0,0};
    int m = 0;
    for(int i = 0; i < n; i++){
        if(col[i] == col[i+1]){ // want page: stray.read-index(col, 4) // want fix.past-the-last(14, col[i+1], n); cause.luck; edit // want gcc: stray.index(4, 3)
            out[m] = col[i] * 2;
            m++;
            i++;
        }
        else{
            out[m] = col[i];
            m++;
        }
    }
    for(int i = 0; i < m; i++)
        g[3-i][c] = out[i];
}

int main(){
    int N;
    cin >> N;
    for(int i = 0; i < 4; i++)
        for(int j = 0; j < 4; j++)
            cin >> g[i][j];
    for(int t = 0; t < N; t++)
        for(int c = 0; c < 4; c++)
            slideCol(c);
    for(int c = 0; c < 4; c++){
        int z = 0;
        for(int r = 0; r < 4; r++)
            if(g[r][c] == 0) z++;
        cout << z << " ";
    }
    cout << endl;
    return 0;
}

// want verdict.no-verdict
// want work-on(merges); fails(merges)
