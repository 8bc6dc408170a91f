#include <stdio.h>
int main() {
    int a[16];
    int n;
    int i, p;
    scanf("%d", &n);
    for (i = 0; i < 16; i++) {
        scanf("%d", &a[i]);
    }
    for (p = 0; p < 3; p++) {
        for (i = 15; i >= 4; i--) {
            if (a[i] == 0) {
                a[i] = a[i - 1]; // want fix.again-below; fix.enough-for-the-stage; cause.sideways(1, 13, 2, 3, 4); edit; fix.index.flat(13, a[i - 1])
                a[i - 1] = 0;
            }
        }
    }
    /* still need: same numbers, n times */
    for (p = 0; p < 4; p++) {
        int z = 0;
        for (i = 0; i < 4; i++) {
            if (a[i * 4 + p] == 0)
                z++;
        }
        printf("%d ", z);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); unknown(merges); fails(falls); unwritten(slides)
