#include <stdio.h>
int a[4][4];
void collapse() {
    int i, j, k;
    int b[4][4] = {0};
    for (j = 0; j < 4; j++) { // want blame
        k = 3;
        for (i = 3; i >= 0; i--) {
            if (a[i][j] != 0) {
                b[k][j] = a[i][j];
                k--;
            }
        }
    } // want fix.board-not-copied-back(a, b); fix.belongs.after-the-loop(14, 6); fix.enough-for-the-stage; cause.fall.short(1, 2, 2); edit
    }
void slide() {
    int i, j;
    collapse();
}
void show() {
    int i, j;
    for (i = 0; i < 4; i++) {
        for (j = 0; j < 4; j++)
            printf("%d ", a[i][j]);
        printf("\n");
    }
}
int main() {
    int n, i, j, t;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &a[i][j]);
    for (t = 0; t < n; t++) {
        slide();
    }
    show();
    return 0;
}

// want verdict.wrong-answer
// want progress.board.as-read
// want work-on(falls); fails(falls); unwritten(counts, merges); unknown(slides, prints)
