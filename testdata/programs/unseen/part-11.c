#include <stdio.h>

int main(void)
{
    int tiles[4][4];
    int slides;

    scanf("%d", &slides);
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            scanf("%d", &tiles[i][j]);
        }
    }

    for (int j = 0; j < 4; j++) {
        for (int i = 3; i > 0; i--) {
            if (tiles[i][j] == 0) {
                /* look above for a tile */
                for (int k = i - 1; k >= 0; k--) { // fault
                    if (tiles[k][j] != 0) { // fault
                        tiles[i][j] = tiles[k][j];
                        tiles[k][j] = 0; // fault
                    } // fault
                }
            }
        }
    }

    for (int j = 0; j < 4; j++) {
        int result = 0;
        for (int i = 0; i < 4; i++) {
            if (tiles[i][j] == 0) {
                result += 1;
            }
        }
        printf("%d ", result);
    }
    printf("\n");
    return 0;
}
// fault in falls: the search has no break after the first tile, so higher tiles overwrite it.
