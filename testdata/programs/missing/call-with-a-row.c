#include <stdio.h>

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

void combine(int line[])
{
    for (int i = 0; i < 3; i++) {
        if (line[i] == line[i + 1]) {
            line[i] += line[i + 1];
            line[i + 1] = 0;
        }
    }
}

void move_line(int line[]) // want blame
{
    pack(line);
    combine(line);
    pack(line);
}

int count_zero(int line[])
{
    int num = 0;
    for (int i = 0; i < 4; i++) {
        num += (line[i] == 0);
    }
    return num;
}

int main()
{
    int n;
    int column[4][4];
    scanf("%d", &n);
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            scanf("%d", &column[j][3 - i]);
        }
    }
    for (int t = 0; t < n; t++) {
        for (int j = 0; j < 4; j++) { // want fix.no-call(move_line); fix.belongs.at-the-top(53); fix.enough; cause.never.function(26, move_line); edit
        }
    }
    for (int j = 0; j < 4; j++) {
        int result = count_zero(column[j]);
        printf("%d ", result);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; mistake.never-merges; unknown(falls, merges, slides)
