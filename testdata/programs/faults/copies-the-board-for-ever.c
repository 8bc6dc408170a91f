#include <stdio.h>
struct column { int tile[6]; };
struct column pack(struct column in, int from, struct column out, int to) {
    int next = from + 1;
    if (from > 3) return out;
    if (in.tile[from] == 0) return pack(in, next, out, to);
    while (next < 4 && in.tile[next] == 0) next++;
    out.tile[to] = in.tile[from];
    if (next < 4 && in.tile[next] == in.tile[from]) {
        out.tile[to] *= 2;
        next++;
    }
    return pack(in, next, out, to + 1);
}
int spaces(struct column c, int n) {
    struct column none = {{0}};
    int count = 0;
    if (n > 0) return spaces(pack(c, 0, none, 0), n) + 1; // want cause.endless.recursion(18); crash.stack; seen
    for (int r = 0; r < 4; r++) count += c.tile[r] == 0;
    return count;
}
struct column board[4];
int main(void) {
    int n;
    scanf("%d", &n);
    for (int r = 3; r >= 0; r--)
        for (int c = 0; c < 4; c++) scanf("%d", &board[c].tile[r]);
    for (int c = 0; c < 4; c++) printf("%d ", spaces(board[c], n));
    printf("\n");
    return 0;
}

// want verdict.runtime-error
// want unknown(counts, falls, merges, slides, prints)
