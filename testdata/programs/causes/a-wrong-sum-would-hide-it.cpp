#include <iostream>
#include <stack>
using namespace std;

int main()
{
    int n;
    int grid[4][4];
    cin >> n;
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            cin >> grid[i][j];

    while (n--)
    {
        for (int j = 0; j < 4; j++)
        {
            stack<int> pile;
            for (int i = 3; i >= 0; i--)
            {
                int v = grid[i][j];
                grid[i][j] = 0;
                if (v == 0)
                    continue;
                if (!pile.empty() && pile.top() == v) // want fix.not-remembered(25); fix.enough; cause.merge.twice(1, 26, 4, 2); edit
                    pile.top() += v; // want blame
                else
                    pile.push(v);
            }
            while (!pile.empty())
            {
                grid[4 - pile.size()][j] = pile.top();
                pile.pop();
            }
        }
    }

    for (int j = 0; j < 4; j++)
    {
        int spaces = 0;
        for (int i = 0; i < 4; i++)
            if (!grid[i][j])
                spaces++;
        cout << spaces << " ";
    }
    cout << endl;
    return 0;
}

// want verdict.wrong-answer; mistake.merges-twice-up
// want work-on(merges); fails(merges)
