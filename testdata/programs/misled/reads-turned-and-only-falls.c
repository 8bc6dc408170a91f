#include <stdio.h>
int a[4][4];
void collapse() {
    int i, j, k;
    for (j = 0; j < 4; j++) {
        for (i = 3; i > 0; i--) {
            if (a[i][j] == 0) {
                for (k = i - 1; k >= 0; k--) {
                    if (a[k][j] != 0) {
                        a[i][j] = a[k][j];
                        a[k][j] = 0;
                        break;
                    }
                }
            }
        }
    }
}
void slide() {
    int i, j;
    collapse();
}
void show() {
    int i, j;
    for (j = 0; j < 4; j++) {
        int cnt = 0;
        for (i = 0; i < 4; i++) {
            if (a[i][j] == 0) // want blame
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
            scanf("%d", &a[j][i]); // want fix.swapped-indices(40); cause.count.across(28, 3, 40); edit
    for (t = 0; t < n; t++) {
        slide();
    }
    show();
    return 0;
}

// want verdict.wrong-answer
// want work-on(reads); fails(reads); unknown(merges, slides)
