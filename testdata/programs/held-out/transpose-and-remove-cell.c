// stage none
#include <stdio.h>
#define LEN 4

// stage falls merges
void remove_cell(int *line, int at)
{
    while (at > 0) {
        line[at] = line[at - 1];
        at--;
    }
    line[0] = 0;
}

void push_right(int *line)
{
    int i;
    // stage falls
    for (i = 1; i < LEN; i++) {
        if (line[i] == 0)
            remove_cell(line, i);
    }
    // stage falls merges
    for (i = LEN - 1; i >= 1; i--) {
        // stage merges
        if (line[i] == line[i - 1]) {
            line[i] = line[i] + line[i - 1];
            line[i - 1] = 0;
        }
        // stage falls merges
        if (line[i - 1] == 0)
            remove_cell(line, i - 1);
    }
}

// stage counts
int empty_cells(int *line)
{
    int *p;
    int sum = 0;
    for (p = line; p < line + LEN; p++) {
        if (*p == 0)
            sum++;
    }
    return sum;
}

// stage none
int main(void)
{
    // stage reads
    int turned[LEN][LEN];
    int n;
    // stage reads slides
    int i;
    // stage reads falls merges counts prints
    int j;

    // stage reads
    scanf("%d", &n);
    for (i = 0; i < LEN; i++)
        for (j = 0; j < LEN; j++)
            scanf("%d", &turned[j][i]);

    // stage slides
    for (i = 0; i < n; i++) {
        // stage slides falls merges
        for (j = 0; j < LEN; j++)
            push_right(turned[j]);
    // stage slides
    }

    // stage counts prints
    for (j = 0; j < LEN; j++)
        printf("%d ", empty_cells(turned[j]));
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
