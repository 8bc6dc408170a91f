#include <iostream>

using namespace std;

class Game {
  public:
  int b[4][4];
  void slide(int c) {
    int out[4] = {0};
    int w = 3;
    int r = 3;
    while (r >= 0) { // want blame // fault
      if (b[r][c] == 0) { // want fix.goes-down; fix.not-stepped(r); fix.belongs.at-the-top(13); fix.enough; cause.endless.with(12, 8538, r = 3); edit // fault
        continue; // fault
      }
      if (out[w] == 0) {
        out[w] = b[r][c];
      }
      else if (out[w] == b[r][c]) {
        out[w] *= 2;
        w--;
      }
      else {
        w--;
        out[w] = b[r][c];
      }
      r--;
    }
    for (int i = 0; i < 4; i++)
      b[i][c] = out[i];
  }
};

int main() {
  Game g;
  int n;
  cin >> n;
  for (int i = 0; i < 4; i++)
    for (int j = 0; j < 4; j++)
      cin >> g.b[i][j];
  for (int i = 0; i < n; i++)
    for (int j = 0; j < 4; j++)
      g.slide(j);
  for (int j = 0; j < 4; j++) {
    int zero = 0;
    for (int i = 0; i < 4; i++)
      if (g.b[i][j] == 0)
        zero++;
    cout << zero << " ";
  }
  cout << endl;
  return 0;
}

// The continue for an empty cell skips the decrement, so the loop never ends.

// want verdict.time-limit
// want unknown(falls, merges, slides, prints)
