#include <stdio.h>

int map[4][4];

void collapse()
{
    int again = 1;
    while (again) {
        again = 0;
        for (int y = 0; y < 3; y++) {
            for (int x = 0; x < 4; x++) {
                if (map[y][x] & !map[y+1][x]) { // want fix.bitwise(12); fix.enough-for-the-stage; cause.undone.too-early(1, 2, 3, 12); edit
                    map[y+1][x] = map[y][x];
                    map[y][x] = 0;
                    again = 1;
                }
            }
        }
    }
}

void slide()
{
    collapse();
    for (int y = 3; y > 0; y--) {
        for (int x = 0; x < 4; x++) {
            if (map[y][x] == map[y-1][x]) {
                map[y][x] += map[y][x];
                map[y-1][x] = 0;
            }
        }
    }
    collapse();
}

void show()
{
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < 4; x++)
            printf("%d\t", map[y][x]);
        printf("\n");
    }
}

int main()
{
    int n;
    scanf("%d", &n);
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 4; x++)
            scanf("%d", &map[y][x]);
    slide();
    show();
    return 0;
}

// want verdict.wrong-answer; progress.board.wrong(1 / 2 2 64 128 / 4 0 4 16 / 4 4 4 4 / 0 0 2 0)
// want work-on(falls); unknown(prints); fails(falls); unwritten(counts, slides)
