#include <iostream>
#include <vector>

using namespace std;

int main() {
    int n;
    cin >> n;
    vector<vector<int> > a(4, vector<int>(4));
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            cin >> a[i][j];
    while (n--) {
        for (int j = 0; j < 4; j++) {
            vector<int> v;
            for (int i = 3; i >= 0; i--) {
                if (a[i][j] == 0)
                    continue;
                if (!v.empty() && v.back() == a[i][j]) { // fault // want fix.not-remembered(19); fix.enough; cause.merge.twice(1, 20, 4, 2); edit
                    v.back() *= 2; // fault // want blame
                }
                else {
                    v.push_back(a[i][j]);
                }
            }
            v.resize(4, 0);
            for (int i = 0; i < 4; i++)
                a[3-i][j] = v[i];
        }
    }
    for (int j = 0; j < 4; j++) {
        int cnt = 0;
        for (int i = 0; i < 4; i++)
            if (a[i][j] == 0)
                cnt++;
        cout << cnt << " ";
    }
    cout << endl;
    return 0;
}

// A freshly combined tile stays on top of the list unprotected and can combine again.

// want verdict.wrong-answer; mistake.merges-twice-up
// want work-on(merges); fails(merges)
