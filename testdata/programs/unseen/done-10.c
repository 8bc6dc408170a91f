#include <stdio.h>
#define FOR(v, lo, hi) for (int v = lo; v < hi; v++)
#define TWICE(x) x ^ 2 // fault

int s[4][4];

void settle()
{
    FOR(rep, 0, 3) FOR(i, 0, 3) FOR(j, 0, 4)
    {
        if (s[i + 1][j] == 0)
        {
            s[i + 1][j] = s[i][j];
            s[i][j] = 0;
        }
    }
}

int main()
{
    int n;
    scanf("%d", &n);
    FOR(i, 0, 4) FOR(j, 0, 4) scanf("%d", &s[i][j]);
    FOR(t, 0, n)
    {
        settle();
        FOR(j, 0, 4)
        {
            for (int i = 3; i > 0; i--)
            {
                if (s[i][j] > 0 && s[i][j] == s[i - 1][j])
                {
                    s[i][j] = TWICE(s[i][j]); // fault
                    s[i - 1][j] = 0;
                }
            }
        }
        settle();
    }
    FOR(j, 0, 4)
    {
        int cnt = 0;
        FOR(i, 0, 4) if (!s[i][j]) cnt++;
        printf("%d ", cnt);
    }
    printf("\n");
    return 0;
}
// fault in merges: the merged value is computed with ^ 2, which is exclusive or and does not double the tile.
