#include <iostream>
using namespace std;
int a[4], b[4], c[4], d[4];
void add(int x[])
{
    for (int i = 3; i > 0; i--)
    {
        if (x[i] == x[i-1])
        {
            x[i] = x[i] * 2;
            x[i-1] = 0;
        }
    }
}
int main()
{
    int n;
    cin >> n;
    for (int i = 0; i < 4; i++)
        cin >> a[i], b[i], c[i], d[i]; // want fix.comma.reading(20); fix.enough-for-the-stage; cause.input.short(5); edit
    add(a);
    add(b);
    add(c);
    add(d);
    for (int i = 0; i < 4; i++)
        cout << a[i] << " " << b[i] << " " << c[i] << " " << d[i] << endl;
    return 0;
}

// want verdict.wrong-answer; progress.board.wrong(1 / 2 2 64 128 / 4 0 4 16 / 4 4 4 4 / 0 0 2 0)
// want work-on(reads); fails(reads); unknown(counts, falls, slides, prints)
