#include <stdio.h>

int main()
{
    int tile[4][4];
    int N, r, c = 0, last, left;

    scanf("%d", &N);
    while (c < 16) {
        scanf("%d", &tile[c / 4][c % 4]);
        c++;
    }
    c = 0;
    while (c < 4) {
        last = 0;
        left = 0;
        r = 3;
        while (r >= 0) {
            if (tile[r][c] == 0) { // want fix.not-stepped(r); fix.goes-down; fix.belongs.at-the-top(19); fix.enough-for-the-stage; edit
                continue;
            }
            if (tile[r][c] == last) {
                last = 0;
            } else {
                last = tile[r][c];
                left++;
            }
            r--;
        }
        printf("%d ", 4 - left);
        c++;
    }
    printf("\n");
    return 0;
}

// want verdict.time-limit
// want work-on(counts); fails(counts); unknown(falls, merges, slides)
