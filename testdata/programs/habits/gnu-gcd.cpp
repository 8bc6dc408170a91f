#include <bits/stdc++.h>
using namespace std;
int g[4][4];

void slide(void) {
    int c, r;
    for (c = 0; c < 4; c++) {
        int t[4] = {0, 0, 0, 0};
        int k = 0, open = 0;
        for (r = 3; r >= 0; r--) {
            if (!g[r][c]) continue;
            if (open && t[k - 1] == g[r][c]) { t[k - 1] *= 2; open = 0; }
            else { t[k++] = g[r][c]; open = 1; }
        }
        for (r = 0; r < 4; r++) g[3 - r][c] = t[r];
    }
}
int main(void) {
    int n, i, j;

    scanf("%d", &n);
    for (i = 0; i < 16; i++) scanf("%d", &g[i / 4][i % 4]);
    while (n-- > 0) slide();
    for (j = 0; j < 4; j++) {
        int z = 0;
        for (i = 0; i < 4; i++) z += g[i][j] == 0;
        printf("%d ", z * __gcd(3, 4) + __lg(1));
    }
    printf("\n");

    return 0;
}

// want verdict.accepted
