#include <stdio.h>

int main()
{
	int n, grid[4][4];
	int r, c, put, zero;

	scanf("%d", &n);
	for (r = 0; r < 4; r++)
		for (c = 0; c < 4; c++)
			scanf("%d", &grid[r][c]);

	while (n > 0) {
		for (c = 0; c < 4; c++) {
			put = 3;
			for (r = 3; r >= 0; r--) { // want blame
				if (grid[r][c] != 0) {
					grid[put][c] = grid[r][c]; // want blame
					put--;
				}
			} // want fix.left-over; fix.belongs.after-the-loop(21, 16); fix.enough-for-the-stage; cause.left.moved(1, 18, 2, 2); edit
		}
		n--;
	}

	for (c = 0; c < 4; c++) {
		zero = 0;
		for (r = 0; r < 4; r++)
			if (grid[r][c] == 0)
				zero++;
		printf("%d ", zero);
	}
	printf("\n");
	return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls); unknown(merges)
