// stage none
#include <stdio.h>

void fall(int b[4][4], int r, int c);
void play(int b[4][4], int left);

int main(void)
{
    // stage reads
    int b[4][4];
    int n;
    scanf("%d", &n);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &b[r][c]);

    // stage slides falls merges
    play(b, n);

    // stage counts prints
    for (int c = 0; c < 4; c++) {
        // stage counts
        int top = 0;
        while (top < 4 && b[top][c] == 0)
            top++;
        // stage prints
        printf("%d ", top);
        // stage counts prints
    }
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// stage falls
void fall(int b[4][4], int r, int c)
{
    if (r == 3 || b[r + 1][c] != 0)
        return;
    b[r + 1][c] = b[r][c];
    b[r][c] = 0;
    fall(b, r + 1, c);
}

// stage slides falls merges
void play(int b[4][4], int left)
{
    // stage slides
    if (left == 0)
        return;
    // stage falls merges
    for (int c = 0; c < 4; c++) {
        // stage falls
        for (int r = 2; r >= 0; r--)
            fall(b, r, c);
        // stage merges
        for (int r = 3; r > 0; r--) {
            if (b[r][c] > 0 && b[r][c] == b[r - 1][c]) {
                b[r][c] *= 2;
                b[r - 1][c] = 0;
            }
        }
        // stage falls merges
        for (int r = 2; r >= 0; r--)
            fall(b, r, c);
    }
    // stage slides
    play(b, left - 1);
    // stage slides falls merges
}

// want verdict.accepted
