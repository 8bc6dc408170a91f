// stage none
#include <stdio.h>
// stage reads
int power(int v) {
    int e = 0;
    while (v > 0) {
        v /= 2;
        e++;
    }
    return e;
}
// stage falls merges
int slide(int packed) {
    int out = 0, place = 0;
    // stage merges
    int last = 0;
    // stage falls merges
    for (int r = 0; r < 4; r++) {
        int e = (packed >> (4 * r)) % 16;
        // stage falls
        if (e == 0)
            continue;
        // stage merges
        if (e == last) {
            out += 1 << (4 * (place - 1));
            last = 0;
            continue;
        }
        // stage falls
        out += e << (4 * place);
        place++;
        // stage merges
        last = e;
    // stage falls merges
    }
    return out;
}
// stage none
int main(void) {
    int v;
    // stage reads
    int n, column[4] = {0};
    scanf("%d", &n);
    for (int i = 0; i < 16; i++) {
        scanf("%d", &v);
        column[i % 4] = column[i % 4] * 16 + power(v);
    }
    // stage slides falls merges counts prints
    for (int c = 0; c < 4; c++) {
        // stage counts
        int z = 4;
        // stage slides
        for (int t = 0; t < n; t++)
            // stage slides falls merges
            column[c] = slide(column[c]);
        // stage counts
        for (v = column[c]; v > 0; v /= 16)
            z--;
        // stage prints
        printf("%d ", z);
    // stage slides falls merges counts prints
    }
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
