#include <stdio.h>

void fall(int *col)
{
    int *dst = col + 3;
    for (int i = 3; i >= 0; i--) {
        int v = *(col + i);
        *(col + i) = 0;
        if (v) {
            *dst = v;
            dst--;
        }
    }
}

void go(int *col)
{
    fall(col);
    for (int *p = col + 3; p > col; p--) { // want blame
        if (*p == *(p - 1)) {
            *p *= 2;
            *(p - 1) = 0;
        }
    } // want fix.no-call(fall); fix.belongs.after-the-loop(24, 19); fix.enough; cause.fall.short(1, 2, 3); edit
}

int main()
{
    int cols[4][4];
    int n;
    scanf("%d", &n);
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            scanf("%d", &cols[c][r]);
    for (int c = 0; c < 4; c++) {
        for (int k = 0; k < n; k++)
            go(cols[c]);
        int first = 0;
        while (first < 4 && cols[c][first] == 0)
            first++;
        printf("%d ", first);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; mistake.leading-spaces
// want work-on(falls); fails(falls)
