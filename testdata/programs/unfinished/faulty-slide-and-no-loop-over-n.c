#include <stdio.h>
int a[4][4];
void collapse() {
    int i, j, k;
    int moved = 1;
    while (moved) {
        moved = 0;
        for (i = 0; i < 3; i++) {
            for (j = 0; j < 4; j++) {
                if (a[i][j] != 0 && a[i+1][j] == 0) { // want blame
                    a[i+1][j] = a[i][j];
                    a[i][j] = 0; // want fix.not-set(moved); fix.belongs.after(12); fix.enough-for-the-stage; cause.undone.hanging(1, 2, 4, 10); edit
                }
            }
        }
    }
}
void slide() {
    int i, j;
    collapse();
    for (j = 0; j < 4; j++) {
        for (i = 3; i >= 1; i--) {
            if (a[i][j] == a[i-1][j]) {
                a[i][j] = a[i][j] * 2;
                a[i-1][j] = 0;
            }
        }
    }
    collapse();
}
void show() {
    int i, j;
    for (j = 0; j < 4; j++) {
        int cnt = 0;
        for (i = 0; i < 4; i++) {
            if (a[i][j] == 0)
                cnt++;
        }
        printf("%d ", cnt);
    }
    printf("\n");
}
int main() {
    int n, i, j, t;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        for (j = 0; j < 4; j++)
            scanf("%d", &a[i][j]);
    slide();
    show();
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls); unwritten(slides)
