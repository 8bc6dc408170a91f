#include <stdio.h>

int w[4][4];
int seek(int from, int c) {
	while (from >= 0 && w[from][c] == 0) from--;
	return from;
}

void step(int c) {
	for (int r = 3; r > 0; r--) {
		int k = seek(r - 1, c); // want blame
		if (k < 0) return;
		if (w[r][c] == 0) {
			w[r][c] = w[k][c];
			w[k][c] = 0; // want fix.not-done-again(11); fix.belongs.after(15); fix.enough-for-the-stage; cause.undone.skipped(1, 2, 4, 17); edit
		}
		if (k >= 0 && w[k][c] == w[r][c]) { // want blame
			w[r][c] *= 2;
			w[k][c] = 0;
		}
	}
}

int main(void) {
	int n;
	scanf("%d", &n);
	for (int r = 0; r < 4; r++)
		for (int c = 0; c < 4; c++)
			scanf("%d", &w[r][c]);
	for (int t = 0; t < n * 4; t++)
		step(t % 4);
	for (int r = 0; r < 4; r++)
		printf("%5d%5d%5d%5d\n", w[r][0], w[r][1], w[r][2], w[r][3]);
	return 0;
}

// want verdict.wrong-answer
// want progress.board.wrong(1 / 2 2 64 128 / 4 0 4 16 / 4 4 4 4 / 0 0 2 0)
// want work-on(merges); fails(merges); unwritten(counts); unknown(prints)
