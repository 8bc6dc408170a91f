#include <stdio.h>

int box[4][4];
void fall(int row, int col) {
    if (row == 3 || box[row + 1][col] != 0) {
        return;
    }
    box[row + 1][col] = box[row][col];
    box[row][col] = 0;
    fall(row + 1, col);
}

void fallAll() {
    for (int row = 2; row >= 0; row--) {
        for (int col = 0; col < 4; col++) {
            fall(row, col);
        }
    }
}

int mergeAll() {
    int changed = 0;
    for (int row = 2; row >= 0; row--) {
        for (int col = 0; col < 4; col++) {
            if (box[row][col] > 0 && box[row][col] == box[row + 1][col]) {
                box[row + 1][col] *= 2;
                box[row][col] = 0;
                changed = 1;
            }
        }
    }
    return changed;
}

int main() {
    int N = 0;
    scanf("%d", &N);
    for (int i = 0; i < 16; i++) {
        scanf("%d", &box[i / 4][i % 4]);
    }
    for (int i = 0; i < N; i++) {
        fallAll();
        int changed = mergeAll();
        if (changed == 0) {
            break;
        }
        fallAll();
    }
    int c1 = 0;
    int c2 = 0;
    int c3 = 0;
    int c4 = 0;
    for (int row = 0; row < 4; row++) {
        if (box[0][row] == 0) // want fix.swapped-indices(54); fix.enough; cause.count.wrong(1, 3, 4); edit
            c1++;
        if (box[row][1] == 0)
            c2++;
        if (box[row][2] == 0)
            c3++;
        if (box[row][3] == 0)
            c4++;
    }
    printf("%d %d %d %d \n", c1, c2, c3, c4);
    return 0;
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts)
