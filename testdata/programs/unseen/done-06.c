#include <stdio.h>

void pack(int line[])
{
    int len = sizeof(line) / sizeof(line[0]); // fault
    int put = 0;
    for (int i = 0; i < len; i++)
    {
        int v = line[i];
        line[i] = 0;
        if (v > 0)
            line[put++] = v;
    }
}

int main()
{
    int n;
    int map[4][4];
    int line[4];

    scanf("%d", &n);
    for (int i = 0; i < 4; i++)
        scanf("%d %d %d %d", &map[i][0], &map[i][1], &map[i][2], &map[i][3]);

    for (int c = 0; c < 4; c++)
    {
        // line[0] is the bottom
        for (int i = 0; i < 4; i++)
            line[i] = map[3 - i][c];

        for (int step = 0; step < n; step++)
        {
            pack(line);
            for (int i = 0; i < 3; i++)
            {
                if (line[i] == line[i + 1])
                {
                    line[i] *= 2;
                    line[i + 1] = 0;
                }
            }
            pack(line);
        }

        int blank = 0;
        for (int i = 0; i < 4; i++)
            if (line[i] == 0)
                blank++;
        printf("%d ", blank);
    }
    printf("\n");
    return 0;
}
// fault in falls: sizeof on an array parameter measures a pointer, so only two cells of the column are packed.
