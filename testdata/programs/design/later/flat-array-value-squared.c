#include <stdio.h>

int m[16];

void fall()
{
    int i, moved = 1;
    while (moved) {
        moved = 0;
        for (i = 0; i < 12; i++) {
            if (m[i] != 0 && m[i+4] == 0) {
                m[i+4] = m[i];
                m[i] = 0;
                moved = 1;
            }
        }
    }
}

int main()
{
    int n, i, k;
    int zero[4] = {0};
    scanf("%d", &n);
    for (i = 0; i < 16; i++)
        scanf("%d", m + i);
    for (k = 1; k <= n; k++) {
        fall();
        for (i = 15; i >= 4; i--) {
            if (m[i] == m[i-4]) {
                m[i] *= m[i-4]; // want cause.value.sum(1, 31, 4, 16); edit; fix.enough; fix.operator.sign(31, *=) // fault
                m[i-4] = 0;
            }
        }
        fall();
    }
    for (i = 0; i < 16; i++)
        if (m[i] == 0)
            zero[i % 4]++;
    for (i = 0; i < 4; i++)
        printf("%d ", zero[i]);
    puts("");
    return 0;
}

// A merged tile is multiplied by its partner instead of added to it.

// want verdict.wrong-answer; mistake.squared
// want work-on(merges); fails(merges)
