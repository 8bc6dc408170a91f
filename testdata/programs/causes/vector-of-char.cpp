#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

typedef vector<char> vi; // want fix.small-type(vi, 6); fix.enough; advice.column; edit
typedef vector<vi> vvi;
vvi step(vvi b) {
    for (vi &v : b) {
        for (int i = 1; i < 4; i++) {
            if (v[i] == 0) {
                v.erase(v.begin() + i);
                v.insert(v.begin(), 0);
            }
        }
        for (int i = 3; i >= 1; i--) {
            if (v[i] == v[i - 1]) {
                v[i] *= 2;
                v.erase(v.begin() + i - 1);
                v.insert(v.begin(), 0);
            }
        }
    }
    return b;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    vvi b(4, vi(4));
    cin >> n;
    for (int i = 0; i < 4; i++)
        for (vi &v : b)
            cin >> v[i];
    for (int it = 0; it < n; it++) {
        vvi nb = step(b);
        if (nb == b)
            break;
        b = nb;
    }
    vi res;
    for (vi &v : b)
        res.push_back(count(v.begin(), v.end(), 0));
    for (int x : res)
        cout << x << " ";
    cout << "\n";
    return 0;
}

// want verdict.wrong-answer
// want unknown(reads, counts, falls, merges, slides)
