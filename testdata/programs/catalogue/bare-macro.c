#include <stdio.h>
#define SIZE 4
#define AT(r, c) b[r * SIZE + c] // want fix.bare-macro(3, AT); fix.enough; cause.sideways(1, 16, 2, 2, 1); edit

int b[16];

void drop(int c)
{
    int r, pass;
    for (pass = 0; pass < 3; pass++)
    {
        for (r = 0; r < SIZE - 1; r++)
        {
            if (AT(r + 1, c) == 0)
            {
                AT(r + 1, c) = AT(r, c); // want blame
                AT(r, c) = 0;
            }
        }
    }
}

int main()
{
    int n, i, r, c, z;
    scanf("%d", &n);
    for (i = 0; i < 16; i++)
        scanf("%d", &b[i]);
    for (i = 0; i < n; i++)
    {
        for (c = 0; c < SIZE; c++)
        {
            drop(c);
            for (r = 2; r >= 0; r--)
            {
                if (AT(r, c) == AT(r + 1, c))
                {
                    AT(r + 1, c) *= 2;
                    AT(r, c) = 0;
                }
            }
            drop(c);
        }
    }
    for (c = 0; c < SIZE; c++)
    {
        z = 0;
        for (r = 0; r < SIZE; r++)
            if (AT(r, c) == 0)
                z++;
        printf("%d ", z);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want unknown(falls, merges)
