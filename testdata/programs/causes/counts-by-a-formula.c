#include <stdio.h>

int main(void)
{
    int n, value, list[4][4], length[4] = {0};
    scanf("%d", &n);
    for (int i = 0; i < 16; i++) {
        scanf("%d", &value);
        if (value != 0)
            list[i % 4][length[i % 4]++] = value;
    }
    for (int c = 0; c < 4; c++) {
        int pairs = 0;
        for (int k = 1; k < length[c]; k++)
            pairs += list[c][k] == list[c][k - 1];
        printf("%d ", 4 - length[c] + (pairs > 0));
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; cause.unfollowed.no-board
// want work-on(merges); fails(merges); unknown(falls, slides)
