#include <stdio.h>
#include <stdbool.h>

int b[4][4];

void fall(int c)
{
    int low = 3;
    for (int r = 3; r >= 0; r--) {
        if (b[r][c] != 0) {
            int tmp = b[r][c];
            b[r][c] = b[low][c];
            b[low][c] = tmp;
            low--;
        }
    }
}

bool join(int c)
{
    bool did = false;
    for (int r = 3; r >= 1; r--) {
        if (b[r][c] != 0 && b[r][c] == b[r-1][c]) {
            b[r][c] <<= 1;
            b[r-1][c] = 0;
            did = true;
        }
    }
    return did;
}

int main()
{
    int n;
    scanf("%d", &n);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &b[r][c]);

    for (int t = 0; t < n; t++) {
        bool changed = false;
        for (int c = 0; c < 4; c++) {
            fall(c);
            changed = join(c); // fault
            fall(c);
        }
        if (!changed) break;   // saves time
    }

    for (int c = 0; c < 4; c++) {
        int r = 0;
        while (r < 4 && b[r][c] == 0) r++;
        printf("%d ", r);
    }
    printf("\n");
    return 0;
}
// fault in slides: each column overwrites the changed flag, so the sliding stops as soon as the last column has no merge.
