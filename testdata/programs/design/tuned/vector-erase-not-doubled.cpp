#include <iostream>
#include <vector>

using namespace std;

vector<int> col[4];

void slide(vector<int> &v)
{
    // 最下面的放在最前面
    for (int i = 0; i+1 < (int)v.size(); i++)
    {
        if (v[i] == v[i+1]) // want fix.not-doubled; fix.belongs.at-the-top(13); fix.enough; edit // fault
        {
            v.erase(v.begin()+i+1); // fault
        }
    }
}

int main()
{
    int n, x;
    cin >> n;
    for (int i = 0; i < 4; i++)
    {
        for (int j = 0; j < 4; j++)
        {
            cin >> x;
            if (x != 0)
                col[j].insert(col[j].begin(), x);
        }
    }
    for (int t = 0; t < n; t++)
        for (int j = 0; j < 4; j++)
            slide(col[j]);
    for (int j = 0; j < 4; j++)
        cout << 4-col[j].size() << " ";
    cout << endl;
    return 0;
}

// One tile of an equal pair is erased, but the other keeps its old value.

// want verdict.wrong-answer; mistake.not-doubled
// want work-on(merges); fails(merges)
