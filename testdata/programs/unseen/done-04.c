#include <stdio.h>

int main()
{
	int m[5][5];
	int N, x, y, k, t;
	scanf("%d", &N);
	for (y = 1; y <= 4; y++)
		for (x = 1; x <= 4; x++)
			scanf("%d", &m[y][x]);

	for (t = 1; t <= N; t++) {
		for (x = 1; x <= 4; x++) {
			/* find a partner for every tile */
			for (y = 4; y >= 2; y--) {
				if (m[y][x] == 0) continue;
				for (k = y - 1; k >= 1; k--) { // fault
					if (m[k][x] == m[y][x]) { // fault
						m[y][x] = 2 * m[y][x];
						m[k][x] = 0;
						break;
					} // fault
				}
			}
			/* gravity */
			for (y = 4; y >= 2; y--) {
				for (k = y - 1; k >= 1 && m[y][x] == 0; k--) {
					m[y][x] = m[k][x];
					m[k][x] = 0;
				}
			}
		}
	}

	for (x = 1; x <= 4; x++) {
		k = 0;
		for (y = 1; y <= 4; y++)
			if (m[y][x] == 0) k++;
		printf("%d ", k);
	}
	printf("\n");
	return 0;
}
// fault in merges: the search for a partner does not stop at a different tile, so equal tiles merge across it.
