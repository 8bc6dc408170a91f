#include <iostream>
using namespace std;

int main()
{
    int n, d[6][6] = {};
    cin >> n;
    for (int i = 1; i <= 4; i++)
        for (int j = 1; j <= 4; j++)
            cin >> d[i][j];

    for (int s = 1; s <= n; s++)
    {
        for (int j = 1; j <= 4; j++)
        {
            int t[6] = {}, m = 0;
            for (int i = 4; i >= 1; i--)
                if (d[i][j] != 0)
                    t[++m] = d[i][j];

            int i = 4;
            for (int k = 1; k <= m; k++)
            {
                if (t[k] == t[k + 1])
                {
                    d[i--][j] = t[k] + t[k + 1];
                    k++;
                }
                else
                    d[i--][j] = t[k];
            }
            for (; i > 1; i--) // fault
                d[i][j] = 0;
        }
    }

    for (int j = 1; j <= 4; j++)
    {
        int c = 0;
        for (int i = 1; i <= 4; i++)
            if (d[i][j] == 0)
                c++;
        cout << c << " ";
    }
    cout << endl;
    return 0;
}
// fault in falls: the loop that empties the cells above the tiles stops before row 1, so the old top tile stays.
