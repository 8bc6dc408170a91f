#include <iostream>
#include <vector>
using namespace std;
void slide(vector<vector<int> > &b)
{
    for (int c = 0; c < 4; c++)
    {
        vector<int> v;
        for (int r = 3; r >= 0; r--)
            if (b[r][c] != 0)
                v.push_back(b[r][c]);
        for (int i = 0; i + 1 < (int)v.size(); i++)
        {
            if (v[i] == v[i + 1])
            {
                v[i] *= 2;
                v.erase(v.begin() + i + 1);
            }
        }
        while (v.size() < 4)
            v.push_back(0);
        for (int r = 0; r < 4; r++)
            b[3 - r][c] = v[r];
    }
}

int main()
{
    int n;
    vector<vector<int> > b(4, vector<int>(4));
    cin >> n;
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            cin >> b[r][c];
    for (int i = 0; i < n; i++)
        slide(b);
    for (int c = 0; c < 4; c++)
    {
        int z = 0;
        for (int r = 0; r < 4; r++)
            if (b[r][c] == 0)
                z++;
        cout << z << " " << endl; // want fix.text.endl(43); fix.enough; advice.numbers-right; spacing.several-lines; advice.format; edit
    }
    cout << endl;
    return 0;
}

// want verdict.presentation-error
// want work-on(prints); fails(prints)
