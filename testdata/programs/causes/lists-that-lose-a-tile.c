/* Keeps each column as a list on the heap, from the bottom up. */
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static int slide(int32_t *tiles, int length) {
    int kept = 0;
    for (int i = 0; i < length; i++) {
        bool pair = i + 1 < length && tiles[i] == tiles[i + 1];
        tiles[kept++] = pair ? (int32_t)ldexp(tiles[i++], 1) : tiles[i];
    }
    return kept;
}

int main(int argc, char **argv) {
    int n, cells[16];
    if (argc < 1 || !argv[0] || scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < 16; i++)
        if (scanf("%d", cells + i) != 1) return 1;
    for (int c = 0; c < 4; c++) {
        int32_t *tiles = malloc(4 * sizeof *tiles);
        int length = 0;
        for (int i = 12 + c; i >= 4; i -= 4) // want fix.number(25); fix.enough; advice.column; edit
            if (cells[i]) tiles[length++] = cells[i];
        for (int k = 0; k < n; k++) length = slide(tiles, length);
        printf("%d ", 4 - length);
        free(tiles);
    }
    puts("");
}

// want verdict.wrong-answer
// want unknown(counts, falls, merges, slides)
