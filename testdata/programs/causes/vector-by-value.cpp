#include <iostream>
#include <vector>
using namespace std;

void fall(vector<int> col) // want fix.by-value(5, fall); fix.enough-for-the-stage; cause.fall.short(1, 2, 2); edit
{
    vector<int> out;
    for (int x : col)
        if (x != 0)
            out.push_back(x);
    while (out.size() < 4)
        out.insert(out.begin(), 0);
    col = out;
}

int main()
{
    int n;
    cin >> n;
    vector<vector<int>> cols(4, vector<int>(4));
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            cin >> cols[j][i];
    for (int k = 0; k < n; k++)
    {
        for (int j = 0; j < 4; j++)
        {
            fall(cols[j]);
            // add tiles later
        }
    }
    for (int i = 0; i < 4; i++)
    {
        for (int j = 0; j < 4; j++)
            cout << cols[j][i] << " ";
        cout << endl;
    }
    return 0;
}

// want verdict.wrong-answer; progress.board.as-read
// want work-on(falls); fails(falls); unwritten(counts, merges); unknown(slides, prints)
