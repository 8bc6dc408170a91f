// stage none
#include <cstdio>
#include <vector>
#include <algorithm>
using namespace std;

// stage falls merges
void slide(vector<int> &v) {
    // stage merges
    int last = 0;
    for (int i = 3; i >= 0; i--) {
        if (v[i] == 0)
            continue;
        if (last != 0 && v[last] == v[i]) {
            v[last] *= 2;
            v[i] = 0;
            last = 0;
        } else {
            last = i;
        }
    }
    // stage falls
    v.erase(remove(v.begin(), v.end(), 0), v.end());
    while (v.size() < 4)
        v.insert(v.begin(), 0);
// stage falls merges
}

// stage none
int main() {
    // stage reads
    int n;
    vector<vector<int>> cols(4);
    scanf("%d", &n);
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            int x;
            scanf("%d", &x);
            cols[j].push_back(x);
        }
    }
    // stage slides
    while (n-- > 0) {
        // stage slides falls merges
        for (auto &v : cols)
            slide(v);
    // stage slides
    }
    // stage counts prints
    for (auto &v : cols) {
        // stage counts
        int spaces = count(v.begin(), v.end(), 0);
        // stage prints
        printf("%d ", spaces);
    // stage counts prints
    }
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
