#include <stdio.h>

int map[4][4];

int kind(int tile, int held)
{
    if (tile == 0)
        return 0;
    if (tile == held)
        return 1;
    return 2;
}

void slide(int c)
{
    int pos = 4;
    int held = 0;
    for (int r = 3; r >= 0; r--) {
        int tile = map[r][c];
        map[r][c] = 0;
        switch (kind(tile, held)) {
        case 0:
            break;
        case 1:
            map[pos][c] = tile * 2; // want blame
            held = 0; // want fix.falls-through(26); fix.enough; cause.left.merged(1, 25, 2, 1); edit
        case 2:
            pos--;
            map[pos][c] = tile;
            held = tile;
        }
    }
}

void show()
{
    for (int c = 0; c < 4; c++) {
        int r = 0;
        while (r < 4 && map[r][c] == 0)
            r++;
        printf("%d ", r);
    }
    printf("\n");
}

int main()
{
    int n;
    scanf("%d", &n);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &map[r][c]);
    for (int t = 0; t < n; t++)
        for (int c = 0; c < 4; c++)
            slide(c);
    show();
    return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
// want gcc: mistake.never-merges
