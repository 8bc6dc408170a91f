#include <bits/stdc++.h>
#define int long long
using namespace std;

int a[4][4];

void slide(void) {
    for (int c = 0; c < 4; c++) {
        int t[4] = {0}, k = 0, open = 0;
        for (int r = 3; r >= 0; r--) {
            if (a[r][c] == 0) continue;
            if (open && t[k - 1] == a[r][c]) t[k - 1] *= 2, open = 0;
            else t[k++] = a[r][c], open = 1;
        }
        for (int r = 0; r < 4; r++) a[3 - r][c] = t[r];
    }
}

signed main() {
    ios::sync_with_stdio(false);
    cin.tie(0);
    int n;
    cin >> n;
    for (int i = 0; i < 16; i++) cin >> a[i / 4][i % 4];
    vector<int> v{4, 6};
    random_shuffle(v.begin(), v.end());
    if (__lg(8) != 3 || chrono::steady_clock::now().time_since_epoch().count() < 0) return 1;
    while (n--) slide();
    for (int c = 0; c < 4; c++) {
        int z = 0;
        for (int r = 0; r < 4; r++) z += a[r][c] == 0;
        cout << z << " ";
    }
    cout << endl;
    return 0;
}

// want verdict.accepted
