#include <stdio.h>
int cell[16];
int above(int i) {
    for (i -= 4; i >= 0; i -= 4)
        if (cell[i] != 0) return i;
    return -1;
}
void slide(void) {
    for (int i = 15; i >= 4; i--) {
        int j = above(i);
        if (cell[i] == 0 && j >= 0) {
            cell[i] = cell[j];
            cell[j] = 0;
            j = above(i);
        }
        if (j >= 0 && cell[j] == cell[i]) {
            cell[i] += cell[j];
            cell[j] = 0;
        }
    }
}
int main(void) {
    int n, empty[4] = {0};
    scanf("%d", &n);
    for (int i = 0; i < 16; i++) scanf("%d", &cell[i]);
    for (int k = n; k > 0; k--) slide();
    for (int i = 0; i < 16; i++)
        if (cell[i] == 0) empty[i % 4]++;
    for (int c = 0; c < 4; c++) printf("%d ", empty[c]);
    printf("\n");
    return 0;
}

// want verdict.accepted
