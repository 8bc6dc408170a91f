// stage none
#include <stdio.h>
// stage reads
int cell[16];
// stage falls merges
int above(int i) {
    for (i -= 4; i >= 0; i -= 4)
        if (cell[i] != 0)
            return i;
    return -1;
}
void slide(void) {
    for (int i = 15; i >= 4; i--) {
        int j = above(i);
        // stage falls
        if (cell[i] == 0 && j >= 0) {
            cell[i] = cell[j];
            cell[j] = 0;
            // stage merges
            j = above(i);
        // stage falls
        }
        // stage merges
        if (j >= 0 && cell[j] == cell[i]) {
            cell[i] += cell[j];
            cell[j] = 0;
        }
    // stage falls merges
    }
}
// stage none
int main(void) {
    // stage counts
    int empty[4] = {0};
    // stage reads
    int n;
    scanf("%d", &n);
    for (int i = 0; i < 16; i++)
        scanf("%d", &cell[i]);
    // stage slides
    for (int k = n; k > 0; k--)
        // stage slides falls merges
        slide();
    // stage counts
    for (int i = 0; i < 16; i++)
        if (cell[i] == 0)
            empty[i % 4]++;
    // stage prints
    for (int c = 0; c < 4; c++)
        printf("%d ", empty[c]);
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
