// stage none
#include <iostream>
#include <queue>
using namespace std;

// stage reads
int g[4][4];

// stage none
int main()
{
    // stage reads
    int N;
    cin >> N;
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            cin >> g[i][j];

    // stage slides
    for (int k = 0; k < N; k++)
    {
        // stage falls merges
        for (int j = 0; j < 4; j++)
        {
            queue<int> q;
            // stage falls
            for (int i = 3; i >= 0; i--)
            {
                if (g[i][j] != 0)
                    q.push(g[i][j]);
                g[i][j] = 0;
            }
            // stage falls merges
            int row = 3;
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
                // stage falls
                g[row][j] = cur;
                row--;
            // stage falls merges
            }
        }
    // stage slides
    }

    // stage counts prints
    for (int j = 0; j < 4; j++)
    {
        // stage counts
        int cnt = 0;
        for (int i = 0; i < 4; i++)
            if (g[i][j] == 0)
                cnt++;
        // stage prints
        cout << cnt << " ";
    // stage counts prints
    }
    // stage prints
    cout << endl;
    // stage none
    return 0;
}

// want verdict.accepted
