// stage none
#include <stdio.h>

// stage falls
void pack(int line[])
{
    int k = 0;
    for (int i = 0; i < 4; i++) {
        if (line[i] != 0) {
            line[k++] = line[i];
        }
    }
    while (k < 4) {
        line[k++] = 0;
    }
}

// stage merges
void combine(int line[])
{
    for (int i = 0; i < 3; i++) {
        if (line[i] == line[i + 1]) {
            line[i] += line[i + 1];
            line[i + 1] = 0;
        }
    }
}

// stage slides falls merges
void move_line(int line[])
{
    // stage falls
    pack(line);
    // stage merges
    combine(line);
    // stage falls merges
    pack(line);
    // stage slides falls merges
}

// stage counts
int count_zero(int line[])
{
    int num = 0;
    for (int i = 0; i < 4; i++) {
        num += (line[i] == 0);
    }
    return num;
}

// stage none
int main()
{
    // stage reads
    int n;
    int column[4][4];
    scanf("%d", &n);
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            scanf("%d", &column[j][3 - i]);
        }
    }
    // stage slides
    for (int t = 0; t < n; t++) {
        // stage slides falls merges
        for (int j = 0; j < 4; j++) {
            move_line(column[j]);
        }
        // stage slides
    }
    // stage counts prints
    for (int j = 0; j < 4; j++) {
        // stage counts
        int result = count_zero(column[j]);
        // stage prints
        printf("%d ", result);
        // stage counts prints
    }
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
