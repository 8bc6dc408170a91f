// stage none
#include <iostream>
#include <queue>
using namespace std;

// stage reads
int field[4][4];

// stage slides falls merges
void slideColumn(int c)
{
    // stage falls
    queue<int> q;
    for (int r = 3; r >= 0; r--)
    {
        if (field[r][c] != 0)
            q.push(field[r][c]);
        field[r][c] = 0;
    }
    int row = 3;
    // stage falls merges
    while (!q.empty())
    {
        int cur = q.front();
        q.pop();
        // stage merges
        if (!q.empty() && q.front() == cur)
        {
            cur *= 2;
            q.pop();
        }
        // stage falls merges
        field[row][c] = cur;
        row--;
    }
    // stage slides falls merges
}

// stage none
int main()
{
    // stage reads
    int n;
    cin >> n;
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            cin >> field[r][c];

    // stage slides
    for (int i = 0; i < n; i++)
    {
        // stage slides falls merges
        for (int c = 0; c < 4; c++)
            slideColumn(c);
        // stage slides
    }

    // stage counts prints
    for (int c = 0; c < 4; c++)
    {
        // stage counts
        int zeros = 0;
        for (int r = 0; r < 4; r++)
        {
            if (field[r][c] == 0)
                zeros++;
        }
        // stage prints
        cout << zeros << ' ';
        // stage counts prints
    }
    // stage prints
    cout << "\n";
    // stage none
    return 0;
}

// want verdict.accepted
