#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

typedef vector<vector<int>> Grid;

void moveColumn(Grid &g, int c) {
	vector<int> v;
	for (int r = 3; r >= 0; r--) {
		if (g[r][c] != 0) v.push_back(g[r][c]);
	}
	for (int k = 0; k + 1 < v.size(); k++) {
		if (v[k] == v[k+1]) {
			v[k] *= 2;
			v.erase(v.begin() + k + 1);
		}
	}
	v.resize(4, 0);
	for (int r = 0; r < 4; r++) g[3-r][c] = v[r];
}

void moveAll(Grid g) { // want fix.by-value(23, moveAll); fix.enough; cause.unchanged.copy(32, 34); edit
	for (int c = 0; c < 4; c++) moveColumn(g, c);
}

int main() {
	int n;
	Grid g(4, vector<int>(4));
	cin >> n;
	for (auto &row : g) {
		for (int &x : row) cin >> x; // want blame
	}
	for (int t = 0; t < n; t++) moveAll(g); // want blame
	for (int c = 0; c < 4; c++) {
		int z = 0;
		for (int r = 0; r < 4; r++) z += g[r][c] == 0;
		cout << z << " ";
	}
	cout << "\n";
	return 0;
}

// want verdict.wrong-answer
// want gcc: mistake.never-merges
// want unknown(falls, merges, slides)
