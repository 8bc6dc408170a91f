#include <iostream>
using namespace std;

const int L = 4;
int u[L][L];

void dropAll() {
  for (int c = 0; c < L; c++) {
    int dest = L - 1;
    for (int r = L - 1; r >= 0; r--)
      if (u[r][c]) swap(u[r][c], u[dest--][c]);
  }
}

void mergeAll() {
  for (int c = 0; c < L; c++)
    for (int r = L - 1; r > 0; r--) {
      if (u[r][c] != u[r - 1][c]) break; // fault
      u[r][c] *= 2;
      u[r - 1][c] = 0;
    }
}

int main() {
  int n;
  cin >> n;
  for (int r = 0; r < L; r++)
    for (int c = 0; c < L; c++) cin >> u[r][c];
  dropAll();
  mergeAll();
  dropAll();
  for (int c = 0; c < L; c++) {
    int k = 0;
    for (int r = 0; r < L; r++) k += (u[r][c] == 0);
    cout << k << " ";
  }
  cout << "\n";
  return 0;
}
// fault in merges: break instead of continue gives up the column at the first unequal pair.
