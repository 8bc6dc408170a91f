#include <cstdio>
#include <queue>
using namespace std;

int mp[10][10];
int ans[10];

int main() {
	int T;
	scanf("%d", &T);
	for (int i = 1; i <= 4; i++) {
		for (int j = 1; j <= 4; j++) {
			scanf("%d", &mp[i][j]);
		}
	}
	while (T--) {
		for (int j = 1; j <= 4; j++) {
			queue<int> q;
			for (int i = 4; i >= 1; i--) {
				if (mp[i][j])
					q.push(mp[i][j]);
			}
			for (int i = 4; i >= 1; i--) {
				if (q.empty()) {
					mp[i][j] = 0;
					continue;
				}
				mp[i][j] = q.front(); // want fix.not-done-again(31); fix.belongs.after(28); fix.enough; cause.lost.overwritten(1, 28, 2, 1, 2); edit
				if (!q.empty() && q.front() == mp[i][j]) {
					mp[i][j] *= 2;
					q.pop(); // want blame
				}
			}
		}
	}
	for (int j = 1; j <= 4; j++) {
		for (int i = 1; i <= 4; i++) {
			if (!mp[i][j])
				ans[j]++;
		}
	}
	for (int j = 1; j <= 4; j++)
		printf("%d ", ans[j]);
	printf("\n");
	return 0;
}

// want verdict.wrong-answer; unknown(falls, merges)
// want gcc: mistake.never-merges
