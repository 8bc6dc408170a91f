#include <stdio.h>

int game[4][4];

void doColumn(int c) {
	int line[5] = {0};
	int r, len = 0;
	for (r = 3; r > 0; r--) { // want cause.fall.short(1, 2, 2); edit; fix.loop.too-early(8); fix.enough // fault
		if (game[r][c]) {
			line[len] = game[r][c];
			len++;
		}
		game[r][c] = 0; // fault
	}
	int pos = 3;
	for (r = 0; r < len; r++) {
		if (line[r] == line[r+1]) {
			game[pos][c] = line[r]*2;
			r++;
		}
		else {
			game[pos][c] = line[r];
		}
		pos--;
	}
}

int main(void) {
	int times, i, j;
	scanf("%d", &times);
	for (i = 0; i < 4; i++)
		for (j = 0; j < 4; j++)
			scanf("%d", &game[i][j]);
	for (i = 0; i < times; i++)
		for (j = 0; j < 4; j++)
			doColumn(j);
	for (j = 0; j < 4; j++) {
		int ans = 0;
		for (i = 0; i < 4; i++)
			if (game[i][j] == 0)
				ans++;
		printf("%d ", ans);
	}
	printf("\n");
	return 0;
}

// The gathering loop stops before row 0, so the top tile is lost.

// want verdict.wrong-answer; mistake.top-row-stuck
// want work-on(falls); fails(falls)
