#include <algorithm>
#include <cstdio>

int a[4][4];

void fall(int c) {
    for (int pass = 0; pass < 3; pass++)
        for (int r = 3; r > 0; r--)
            if (a[r][c] == 0) std::swap(a[r][c], a[r - 1][c]);
}

// Some edits hand the sort a range that ends before it starts. That must not keep the diagnosis waiting.
int spaces(int c) {
    int t[4] = {a[0][c], a[1][c], a[2][c], a[3][c]};
    std::sort(t, t + 4);
    int count = 0;
    while (count < 4 && t[count] == 0) count++;
    return count;
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < 16; i++) scanf("%d", &a[i / 4][i % 4]);
    for (int c = 0; c < 4; c++) {
        for (int k = 0; k < n; k++) {
            fall(c);
            for (int r = 3; r > 1; r--) { // want fix.loop.too-early(28); fix.enough; edit
                if (a[r][c] == a[r - 1][c]) {
                    a[r][c] *= 2;
                    a[r - 1][c] = 0;
                }
            }
        }
        printf("%d ", spaces(c));
    }
    printf("\n");
}

// want verdict.wrong-answer
// want mistake.skips-top-pair
// want work-on(merges); fails(merges)
