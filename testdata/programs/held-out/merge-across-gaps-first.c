// stage none
#include <stdio.h>

// stage reads
int n;
int arr[4][4];

// stage none
int main()
{
	int x, y, z;

	// stage reads
	scanf("%d", &n);
	for (y = 0; y < 4; y++) {
		for (x = 0; x < 4; x++) {
			scanf("%d", &arr[y][x]);
		}
	}

	// stage slides
	while (n > 0) {
		// stage merges
		for (x = 0; x < 4; x++) {
			for (y = 3; y > 0; y--) {
				if (arr[y][x] == 0)
					continue;
				z = y - 1;
				while (z > 0 && arr[z][x] == 0)
					z--;
				if (arr[z][x] == arr[y][x]) {
					arr[y][x] *= 2;
					arr[z][x] = 0;
				}
			}
		}
		// stage falls
		for (x = 0; x < 4; x++) {
			for (y = 3; y > 0; y--) {
				if (arr[y][x] != 0)
					continue;
				for (z = y - 1; z >= 0; z--) {
					if (arr[z][x] != 0) {
						arr[y][x] = arr[z][x];
						arr[z][x] = 0;
						break;
					}
				}
			}
		}
		// stage slides
		n--;
	}

	// stage counts prints
	for (x = 0; x < 4; x++) {
		// stage counts
		int blank = 0;
		for (y = 0; y < 4; y++) {
			if (!arr[y][x])
				blank++;
		}
		// stage prints
		printf("%d ", blank);
		// stage counts prints
	}
	// stage prints
	printf("\n");
	// stage none
	return 0;
}

// want verdict.accepted
