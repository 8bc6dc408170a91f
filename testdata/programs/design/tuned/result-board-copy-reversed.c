#include <stdio.h>

int map[4][4];
int next[4][4];

void slide() {
	int i, j;
	for (j = 0; j < 4; j++) {
		int p = 4;
		int can = 0;
		for (i = 0; i < 4; i++)
			next[i][j] = 0;
		for (i = 3; i >= 0; i--) {
			if (map[i][j] == 0)
				continue;
			if (can && next[p][j] == map[i][j]) {
				next[p][j] *= 2;
				can = 0;
			}
			else {
				p--;
				next[p][j] = map[i][j];
				can = 1;
			}
		}
	}
	// 複製
	for (i = 0; i < 4; i++) {
		for (j = 0; j < 4; j++) {
			next[i][j] = map[i][j]; // want fix.reversed-copy(30); fix.enough; cause.lost.overwritten(1, 30, 4, 1, 2); edit // fault
		}
	}
}

int main() {
	int N, i, j;
	scanf("%d", &N);
	for (i = 0; i < 4; i++)
		for (j = 0; j < 4; j++)
			scanf("%d", &map[i][j]);
	while (N-->0)
		slide();
	for (j = 0; j < 4; j++) {
		int k = 0;
		for (i = 0; i < 4; i++)
			if (map[i][j] == 0)
				k++;
		printf("%d ", k);
	}
	printf("\n");
	return 0;
}

// The copy goes from the old board to the result board, so the board never changes.

// want verdict.wrong-answer
// want gcc: mistake.never-merges
// want work-on(falls); fails(falls)
