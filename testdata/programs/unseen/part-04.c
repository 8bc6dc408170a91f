#include <stdio.h>

int main(void) {
	int g[4][4], n;
	int zero[4] = {0};

	scanf("%d", &n);
	for (int i = 0; i < 4; i++)
		for (int j = 0; j < 4; j++)
			scanf("%d", &g[i][j]);

	// let the tiles drop
	for (int j = 0; j < 4; j++) {
		for (int k = 0; k < 3; k++) {
			for (int i = 3; i > 0; i--) {
				if (g[i][j] == 0) {
					g[i][j] = g[i-1][j];
					g[i-1][j] = 0;
				}
			}
		}
	}

	for (int i = 0; i < 4; i++)
		for (int j = 0; j < 4; j++)
			if (g[i][j] == 0)
				zero[i]++; // fault

	for (int i = 0; i < 4; i++)
		printf("%d ", zero[i]);
	printf("\n");
	return 0;
}
// fault in counts: the spaces are added up by row instead of by column.
