#include <stdio.h>

typedef struct {
    int cell[4][4];
    int blank[4];
} Board;
void read_board(Board *b) {
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 4; x++)
            scanf("%d", &b->cell[y][x]);
}

void swap(int *p, int *q) {
    int tmp = *p;
    *p = *q; // want blame
    *q = tmp;
}

void gravity(Board *b) {
    for (int x = 0; x < 4; x++) {
        int low = 3;
        for (int y = 3; y >= 0; y--) {
            if (b->cell[y][x] != 0) {
                swap(&b->cell[x][y], &b->cell[low][x]); // want fix.swapped-indices(24); edit; fix.keeps-the-tiles; cause.sideways(1, 15, 2, 1, 4)
                low--;
            }
        }
    }
}

void merge(Board *b) {
    for (int x = 0; x < 4; x++) {
        for (int y = 3; y > 0; y--) {
            int below = b->cell[y][x];
            int above = b->cell[y - 1][x];
            if (below > 0 && below == above) {
                b->cell[y][x] = below + above;
                b->cell[y - 1][x] = 0;
            }
        }
    }
}

void count_blank(Board *b) {
    for (int x = 0; x < 4; x++) {
        b->blank[x] = 0;
        for (int y = 0; y < 4; y++)
            if (b->cell[y][x] == 0)
                b->blank[x]++;
    }
}

void print_answer(Board *b) {
    for (int x = 0; x < 4; x++)
        printf("%d ", b->blank[x]);
    printf("\n");
}

int main(void) {
    Board game;
    int rounds;
    scanf("%d", &rounds);
    read_board(&game);
    for (int i = 0; i < rounds; i++) {
        merge(&game);
        gravity(&game);
    }
    count_blank(&game);
    print_answer(&game);
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls); unknown(merges)
