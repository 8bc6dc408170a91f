#include <algorithm>
#include <cstdio>
#include <cstring>
int b[4][4];
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < 16; i++) scanf("%d", &b[i % 4][3 - i / 4]);
    for (int c = 0; c < 4; c++) {
        int *end = std::remove(&b[c][0], &b[c][4], 0);
        for (int k = 0; k < n; k++) {
            for (int *p = b[c]; p + 1 < end; p++) {
                if (p[0] != p[1]) continue;
                p[0] *= 2;
                memmove(p + 1, p + 2, (end - p - 2) * sizeof *p);
                end--;
            }
        }
        std::fill(end, b[c] + 4, 0);
        printf("%d ", (int)std::count(b[c], &b[c][4], 0));
    }
    printf("\n");
}
// want verdict.accepted
