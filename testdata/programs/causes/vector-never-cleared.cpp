#include <iostream>
#include <vector>
using namespace std;
int main() {
  int n;
  int a[4][4] = {};
  vector<int> st;
  cin >> n;
  for (int i = 0; i < 4; i++) {
    cin >> a[i][0] >> a[i][1] >> a[i][2] >> a[i][3];
  }
  for (int t = 0; t < n; t++) {
    for (int j = 0; j < 4; j++) {
      bool joined = false; // want fix.keeps-its-value(st); fix.belongs.after(14); fix.enough; cause.sideways(1, 26, 2, 3, 4); edit
      for (int i = 3; i >= 0; i--) {
        if (a[i][j] == 0) continue;
        if (!st.empty() && !joined && st.back() == a[i][j]) {
          st.back() *= 2;
          joined = true;
        } else {
          st.push_back(a[i][j]);
          joined = false;
        }
      }
      for (int i = 0; i < 4; i++) {
        if (i < (int)st.size()) a[3 - i][j] = st[i]; // want blame
        else a[3 - i][j] = 0;
      }
    }
  }
  for (int j = 0; j < 4; j++) {
    int c = 0;
    for (int i = 0; i < 4; i++) {
      if (a[i][j] == 0) c++;
    }
    cout << c << ' ';
  }
  cout << '\n';
}

// want verdict.wrong-answer
// want unknown(falls, merges, slides)
