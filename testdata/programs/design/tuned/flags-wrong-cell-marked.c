#include <stdio.h>

int main() {
	int arr[4][4];
	int n, i, j, p, step;
	scanf("%d", &n);
	for (i = 0; i < 4; i++)
		for (j = 0; j < 4; j++)
			scanf("%d", &arr[i][j]);
	for (step = 1; step <= n; step++) {
		for (j = 0; j < 4; j++) {
			int flag[4] = {0};
			for (i = 2; i >= 0; i--) {
				for (p = i; p < 3 && arr[p][j] != 0; p++) {
					if (arr[p+1][j] == 0) {
						arr[p+1][j] = arr[p][j];
						arr[p][j] = 0;
					}
					else if (arr[p+1][j] == arr[p][j] && flag[p+1] == 0) { // want cause.merge.twice(1, 20, 4, 2); edit; fix.enough; fix.index.into(19, flag[p+1]) // fault
						arr[p+1][j] += arr[p][j]; // want blame // fault
						arr[p][j] = 0;
						flag[p] = 1; // fault
						break;
					}
					else {
						break;
					}
				}
			}
		}
	}
	for (j = 0; j < 4; j++) {
		int blank = 0;
		for (i = 0; i < 4; i++)
			if (arr[i][j] == 0)
				blank++;
		printf("%d ", blank);
	}
	printf("\n");
	return 0;
}

// The flag is set on the emptied cell instead of the combined one, so a tile can combine twice.

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
