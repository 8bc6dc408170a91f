#include <iostream>
#include <vector>
#include <algorithm>
#include <cstdio>
using namespace std;

vector<int> slide(vector<int> v) // want blame
{
    v.erase(remove(v.begin(), v.end(), 0), v.end());
    for (int i = (int)v.size() - 1; i > 0; i--)
    {
        if (v[i] == v[i - 1])
        {
            v[i - 1] *= 2;
            v.erase(v.begin() + i);
            i--;
        }
    }
    while (v.size() < 4)
    {
        v.insert(v.begin(), 0);
    }
    return v;
}

int main()
{
    int n;
    cin >> n;
    vector<vector<int>> cols(4);
    for (int i = 0; i < 16; i++)
    {
        int x;
        cin >> x;
        cols[i % 4].push_back(x);
    }
    for (int t = 0; t < n; t++)
    {
        for (auto &v : cols) // want fix.no-call(slide); fix.belongs.after(39); fix.enough; cause.never.function(7, slide); edit
        {
        }
    }
    for (auto &v : cols)
    {
        int zeros = count(v.begin(), v.end(), 0);
        printf("%d ", zeros);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer; mistake.never-merges; work-on(merges); fails(merges)
