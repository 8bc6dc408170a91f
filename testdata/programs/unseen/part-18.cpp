#include <iostream>
using namespace std;

int h[4][4];

int main()
{
    int n;
    cin >> n;
    for (int i = 0; i < 4; i++)
    {
        cin >> h[i][0], h[i][1], h[i][2], h[i][3]; // fault
    }

    for (int j = 0; j < 4; j++)
    {
        int filled = 0;
        for (int i = 0; i < 4; i++)
        {
            if (h[i][j] > 0)
            {
                filled++;
            }
        }
        cout << 4 - filled << " ";
    }
    cout << endl;
    return 0;
}
// fault in reads: commas instead of >> make cin read only one number for each row.
