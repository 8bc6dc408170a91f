// stage none
#include <stdio.h>

// stage reads
int a[4][4];

// stage falls merges
void slide(void) {
    for (int c = 0; c < 4; c++) {
        int t[4] = {0}, k = 0;
        // stage merges
        int open = 0;
        // stage falls merges
        for (int r = 3; r >= 0; r--) {
            // stage falls
            if (a[r][c] == 0)
                continue;
            // stage merges
            if (open && t[k - 1] == a[r][c]) {
                t[k - 1] *= 2;
                open = 0;
                continue;
            }
            // stage falls
            t[k++] = a[r][c];
            // stage merges
            open = 1;
        // stage falls merges
        }
        for (int r = 0; r < 4; r++)
            a[3 - r][c] = t[r];
    }
}

// stage none
int main(void) {
    // stage reads
    int n;
    scanf("%d", &n);
    for (int i = 0; i < 16; i++)
        scanf("%d", &a[i / 4][i % 4]);
    // stage slides
    while (n--)
        // stage slides falls merges
        slide();
    // stage counts prints
    for (int c = 0; c < 4; c++) {
        // stage counts
        int z = 0;
        for (int r = 0; r < 4; r++)
            z += a[r][c] == 0;
        // stage prints
        printf("%d ", z);
    // stage counts prints
    }
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
