#include <stdio.h>

void slideColumn(int m[4][4], int col) // want blame
{
    int last = 0;
    int top = 4;
    for (int i = 3; i >= 0; i--)
    {
        int value = m[i][col]; // want page: remark.unset-variable(m)
        m[i][col] = 0;
        if (value == 0)
        {
            continue;
        }
        if (value == last)
        {
            m[top][col] = value + last;
            last = 0;
        }
        else
        {
            top--;
            m[top][col] = value; // want blame
            last = value;
        }
    }
}

int countSpaces(int m[4][4], int col)
{
    int i = 0;
    while (i < 4 && m[i][col] == 0)
    {
        i++;
    }
    return i;
}

int main()
{
    int m[4][5]; // want fix.other-rows(41, m, 3, m); fix.enough; cause.value.unset(1, 23, 3); edit
    int slides;
    scanf("%d", &slides);
    for (int i = 0; i < 4; i++)
    {
        scanf("%d %d %d %d", &m[i][0], &m[i][1], &m[i][2], &m[i][3]);
    }
    for (int col = 0; col < 4; col++)
    {
        for (int s = 0; s < slides; s++)
        {
            slideColumn(m, col);
        }
        int result = countSpaces(m, col);
        printf("%d ", result);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want unknown(counts, falls, merges)
// want gcc: remark.unset
