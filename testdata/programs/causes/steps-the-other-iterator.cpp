#include <iostream>
#include <list>
#include <sstream>
#include <string>
using namespace std;

typedef list<int>::iterator IT;
void run(list<int> &L, int times) {
  if (times < 1)
    return;
  L.remove(0);
  for (IT it = L.begin(); it != L.end(); it++) { // want blame
    IT nx = it;
    it++; // want fix.variable(14, it); fix.enough; cause.endless.plain(12, 2293); edit
    if (nx == L.end())
      break;
    if (*it == *nx) {
      *it = *it + *nx;
      L.erase(nx);
    }
  }
  L.resize(4, 0);
  run(L, times - 1);
}

int main() {
  ios::sync_with_stdio(false);
  list<int> col[4];
  int k, tile;
  cin >> k;
  for (int a = 1; a <= 4; a++) {
    for (int b = 1; b <= 4; b++) {
      cin >> tile;
      col[b - 1].push_front(tile);
    }
  }
  for (int b = 0; b < 4; b++)
    run(col[b], k);
  stringstream ss;
  for (int b = 0; b < 4; b++) {
    list<int> backup = col[b];
    int before = backup.size();
    backup.remove(0);
    int after = backup.size();
    int diff = before - after;
    ss << diff << " ";
  }
  string answer = ss.str();
  cout << answer << "\n";
  return 0;
}

// want verdict.time-limit
// want unknown(falls, merges, slides, prints)
