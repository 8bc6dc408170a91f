// stage none
#include <stdio.h>

// stage reads
int game[4][4];

// stage falls
int one_step(void)
{
	int x, y;
	int moved = 0;
	for (y = 0; y < 3; y++)
		for (x = 0; x < 4; x++)
			if (game[y][x] != 0 && game[y + 1][x] == 0) {
				game[y + 1][x] = game[y][x];
				game[y][x] = 0;
				moved = 1;
			}
	return moved;
}

// stage merges
void add_same(void)
{
	int x, y;
	for (x = 0; x < 4; x++)
		for (y = 2; y >= 0; y--)
			if (game[y][x] > 0 && game[y][x] == game[y + 1][x]) {
				game[y + 1][x] = 2 * game[y][x];
				game[y][x] = 0;
			}
}

// stage none
int main(void)
{
	// stage reads
	int n;
	// stage reads counts prints
	int x;
	// stage reads counts
	int y;
	// stage falls
	int again;

	// stage reads
	scanf("%d", &n);
	for (y = 0; y < 4; y++)
		for (x = 0; x < 4; x++)
			scanf("%d", &game[y][x]);

	// stage slides
	for (; n > 0; n--) {
		// stage falls
		do {
			again = one_step();
		} while (again);
		// stage merges
		add_same();
		// stage falls merges
		do {
			again = one_step();
		} while (again);
	// stage slides
	}

	// stage counts prints
	for (x = 0; x < 4; x++) {
		// stage counts
		y = 0;
		while (y < 4 && game[y][x] == 0)
			y++;
		// stage prints
		printf("%d ", y);
	// stage counts prints
	}
	// stage prints
	printf("\n");
	// stage none
	return 0;
}

// want verdict.accepted
