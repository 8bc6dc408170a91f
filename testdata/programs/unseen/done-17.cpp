#include <iostream>
#include <vector>
using namespace std;

void slideOnce(vector<int> col) // fault
{
    vector<int> tiles;
    for (int i = 3; i >= 0; i--)
        if (col[i] != 0)
            tiles.push_back(col[i]);

    for (int i = 0; i + 1 < (int)tiles.size(); i++)
    {
        if (tiles[i] == tiles[i + 1])
        {
            tiles[i] *= 2;
            tiles.erase(tiles.begin() + i + 1);
        }
    }

    tiles.resize(4, 0);
    for (int i = 0; i < 4; i++)
        col[3 - i] = tiles[i];
}

int main()
{
    int n;
    cin >> n;
    vector<vector<int> > cols(4, vector<int>(4));
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            cin >> cols[c][r];

    while (n--)
        for (int c = 0; c < 4; c++)
            slideOnce(cols[c]);

    for (int c = 0; c < 4; c++)
    {
        int spaces = 0;
        for (int x : cols[c])
            if (x == 0)
                spaces++;
        cout << spaces << " ";
    }
    cout << endl;
    return 0;
}
// fault in slides: the vector is passed by value, so the slide changes only a copy of the column.
