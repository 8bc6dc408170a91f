#include <stdio.h>

int power(int v) {
    int e = 0;
    while (v > 0) {
        v /= 4; // want fix.number(6); fix.enough; edit
        e++;
    }
    return e;
}

int slide(int packed) {
    int out = 0, place = 0;
    int last = 0;
    for (int r = 0; r < 4; r++) {
        int e = (packed >> (4 * r)) % 16;
        if (e == 0)
            continue;
        if (e == last) {
            out += 1 << (4 * (place - 1));
            last = 0;
            continue;
        }
        out += e << (4 * place);
        place++;
        last = e;
    }
    return out;
}

int main(void) {
    int v;
    int n, column[4] = {0};
    scanf("%d", &n);
    for (int i = 0; i < 16; i++) {
        scanf("%d", &v);
        column[i % 4] = column[i % 4] * 16 + power(v);
    }
    for (int c = 0; c < 4; c++) {
        int z = 4;
        for (int t = 0; t < n; t++)
            column[c] = slide(column[c]);
        for (v = column[c]; v > 0; v /= 16)
            z--;
        printf("%d ", z);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(reads); fails(reads)
