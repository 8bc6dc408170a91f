// stage none
#include <stdio.h>

// stage reads
int table[4][4];

// stage falls merges
void do_column(int c)
{
    int buf[4];
    int size = 0;
    int i;

    // stage falls
    for (i = 3; i >= 0; --i)
        if (table[i][c])
            buf[size++] = table[i][c];

    // stage merges
    int out = 0;
    i = 0;
    while (i < size) {
        int value = buf[i];
        int run = 0;
        while (i < size && buf[i] == value) {
            ++run;
            ++i;
        }
        for (int k = 0; k < run / 2; ++k)
            buf[out++] = value * 2;
        if (run % 2 == 1)
            buf[out++] = value;
    }
    size = out;

    // stage falls merges
    for (i = 0; i < 4; ++i)
        table[3 - i][c] = (i < size) ? buf[i] : 0;
}

// stage none
int main(void)
{
    // stage reads
    int n;
    scanf("%d", &n);
    for (int i = 0; i < 4; ++i)
        for (int j = 0; j < 4; ++j)
            scanf("%d", &table[i][j]);

    // stage slides
    for (int i = 0; i < n; ++i) {
        // stage slides falls merges
        for (int j = 0; j < 4; ++j)
            do_column(j);
    // stage slides
    }

    // stage counts
    int result[4];
    for (int j = 0; j < 4; ++j) {
        int i;
        for (i = 0; i < 4; ++i)
            if (table[i][j])
                break;
        result[j] = i;
    }

    // stage prints
    for (int j = 0; j < 4; ++j)
        printf("%d ", result[j]);
    putchar('\n');
    // stage none
    return 0;
}

// want verdict.accepted
