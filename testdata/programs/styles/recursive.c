// stage none
#include <stdio.h>
// stage reads
struct column { int tile[6]; };
// stage falls merges
struct column pack(struct column in, int from, struct column out, int to) {
    int next = from + 1;
    if (from > 3)
        return out;
    // stage falls
    if (in.tile[from] == 0)
        return pack(in, next, out, to);
    // stage merges
    while (next < 4 && in.tile[next] == 0)
        next++;
    // stage falls
    out.tile[to] = in.tile[from];
    // stage merges
    if (next < 4 && in.tile[next] == in.tile[from]) {
        out.tile[to] *= 2;
        next++;
    }
    // stage falls merges
    return pack(in, next, out, to + 1);
}
// stage slides counts
int spaces(struct column c, int n) {
    // stage falls merges
    struct column none = {{0}};
    // stage counts
    int count = 0;
    // stage slides
    if (n > 0)
        // stage slides falls merges
        return spaces(pack(c, 0, none, 0), n - 1);
    // stage counts
    for (int r = 0; r < 4; r++)
        count += c.tile[r] == 0;
    return count;
// stage slides counts
}
// stage reads
struct column board[4];
// stage none
int main(void) {
    // stage reads
    int n;
    scanf("%d", &n);
    for (int r = 3; r >= 0; r--)
        for (int c = 0; c < 4; c++)
            scanf("%d", &board[c].tile[r]);
    // stage slides falls merges counts prints
    for (int c = 0; c < 4; c++)
        printf("%d ", spaces(board[c], n));
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
