#include <stdio.h>

int board[4][4];

void fall() {
	int copy[8][4];
	int r, c, k, cnt;
	for (r = 0; r < 4; r++) {
		for (c = 0; c < 4; c++) {
			copy[r][c] = 0;
		}
	}
	for (c = 0; c < 4; c++) {
		for (r = 3; r >= 0; r--) {
			cnt = 0;
			for (k = 3; k >= 0; k--) { // want fix.fixed-range.end(16, r); fix.enough; cause.lost.aside(1, 22, 2, 3); edit
				if (board[k][c] == 0) {
					cnt++;
				}
			}
			if (board[r][c] != 0) {
				copy[r + cnt][c] = board[r][c]; // want blame
			}
		}
	}
	for (r = 0; r < 4; r++) {
		for (c = 0; c < 4; c++) {
			board[r][c] = copy[r][c];
		}
	}
}

void combine() {
	int r, c;
	for (c = 0; c < 4; c++) {
		for (r = 2; r >= 0; r--) {
			if (board[r][c] == board[r + 1][c]) {
				board[r + 1][c] = board[r + 1][c] + board[r][c];
				board[r][c] = 0;
			}
		}
	}
}

void slide() {
	fall();
	combine();
	fall();
}

void output() {
	int r, c, space;
	for (c = 0; c < 4; c++) {
		space = 4;
		for (r = 0; r < 4; r++) {
			if (board[r][c] != 0) {
				space--;
			}
		}
		printf("%d ", space);
	}
	printf("\n");
}

int main() {
	int n, d, r, c;
	scanf("%d", &n);
	for (r = 0; r < 4; r++) {
		for (c = 0; c < 4; c++) {
			scanf("%d", &board[r][c]);
		}
	}
	for (d = 1; d <= n; d++) {
		slide();
	}
	output();
	return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
