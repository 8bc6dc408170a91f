#include <stdio.h>
int d[4][4][5]; /* five decimal digits a tile, lowest first */
int get(int y, int x) {
    int v = 0;
    for (int k = 4; k >= 0; k--) v = v * 10 + d[y][x][k]; // want edit; fix.loop.start(5); fix.enough
    return v;
}
void put(int y, int x, int v) {
    for (int k = 0; k < 5; k++, v /= 10)
        d[y][x][k] = k == 1 ? v : v % 10;
}
void drop(int x) {
    for (int pass = 0; pass < 3; pass++)
        for (int y = 0; y < 3; y++)
            if (d[y][x][0] != 0 && d[y + 1][x][0] == 0) {
                put(y + 1, x, get(y, x));
                put(y, x, 0);
            }
}
void step(int x) {
    drop(x);
    for (int y = 3; y > 0; y--) {
        int under = get(y, x), over = get(y - 1, x);
        if (under != 0 && under == over) {
            put(y, x, under * 2);
            put(y - 1, x, 0);
        }
    }
    drop(x);
}
int main(void) {
    int turns;
    scanf("%d", &turns);
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 4; x++) {
            int v; scanf("%d", &v); put(y, x, v);
        }
    for (int t = 0; t < turns; t++)
        for (int x = 0; x < 4; x++) step(x);
    for (int x = 0; x < 4; x++) {
        int gaps = 0;
        for (int y = 0; y < 4; y++) gaps += d[y][x][0] == 0;
        printf("%d ", gaps);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
