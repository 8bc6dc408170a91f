#include <iostream>
using namespace std;

int w[4][4];

void gravity(int x) {
    for (int y = 2; y >= 0; y--)
        for (int k = y; k < 3 && w[k + 1][x] == 0; k++)
            swap(w[k][x], w[k + 1][x]);
}

int main() {
    int n;
    cin >> n;
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 4; x++)
            cin >> w[y][x];

    for (int t = 0; t < n; t++) {
        for (int x = 0; x < 4; x++) {
            gravity(x);
            int y = 3;
            while (y > 0) {
                if (w[y][x] == w[y - 1][x]) {
                    w[y][x] *= 2;
                    w[y - 1][x] = 0;
                }
                y -= 2; // fault
            }
            gravity(x);
        }
    }

    for (int x = 0; x < 4; x++) {
        int res = 0;
        for (int y = 0; y < 4; y++)
            if (w[y][x] == 0) res++;
        cout << res << ' ';
    }
    cout << '\n';
    return 0;
}
// fault in merges: the loop always steps two rows, so the two middle tiles are never compared.
