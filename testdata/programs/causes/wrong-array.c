#include <stdio.h>

void down(int x[])
{
    int i, k;
    for (k = 0; k < 3; k++) {
        for (i = 3; i > 0; i--) {
            if (x[i] == 0) {
                x[i] = x[i-1];
                x[i-1] = 0;
            }
        }
    }
}

int zeros(int x[])
{
    return (x[0] == 0) + (x[1] == 0) + (x[2] == 0) + (x[3] == 0);
}

int main()
{
    int a[4], b[4], c[4], d[4];
    int n, i;
    scanf("%d", &n);
    for (i = 0; i < 4; i++)
        scanf("%d%d%d%d", &a[i], &b[i], &c[i], &d[i]);
    for (i = 0; i < n; i++) {
        down(a);
        if (a[3] == a[2]) {
            a[3] *= 2;
            a[2] = 0;
        }
        if (a[2] == a[1]) {
            a[2] *= 2;
            a[1] = 0;
        }
        if (a[1] == a[0]) {
            a[1] *= 2;
            a[0] = 0;
        }
        down(b);
        if (b[3] == b[2]) {
            b[3] *= 2;
            b[2] = 0;
        }
        if (b[2] == b[1]) {
            b[2] *= 2;
            b[1] = 0;
        }
        if (b[1] == b[0]) {
            b[1] *= 2;
            b[0] = 0;
        }
        down(c);
        if (c[3] == c[2]) {
            c[3] *= 2;
            c[2] = 0;
        }
        if (c[2] == c[1]) {
            c[2] *= 2;
            b[1] = 0; // want fix.variable(62, b); fix.enough; cause.lost.overwritten(1, 62, 2, 2, 0); edit
        }
        if (c[1] == c[0]) {
            c[1] *= 2;
            c[0] = 0;
        }
        down(d);
        if (d[3] == d[2]) {
            d[3] *= 2;
            d[2] = 0;
        }
        if (d[2] == d[1]) {
            d[2] *= 2;
            d[1] = 0;
        }
        if (d[1] == d[0]) {
            d[1] *= 2;
            d[0] = 0;
        }
    }
    printf("%d %d %d %d \n", zeros(a), zeros(b), zeros(c), zeros(d));
    return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
