#include <iostream>
using namespace std;

struct Board {
    int v[4][4];

    void read() {
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++)
                cin >> v[i][j];
    }
    void fall() {
        for (int k = 0; k < 3; k++)
            for (int i = 3; i > 0; i--)
                for (int j = 0; j < 4; j++)
                    if (v[i][j] == 0)
                        swap(v[i][j], v[i-1][j]);
    }
    void merge() {
        for (int i = 3; i > 0; i--)
            for (int j = 0; j < 4; j++)
                if (v[i][j] == v[i-1][j]) {
                    v[i-1][j] = 0; // fault
                    v[i][j] += v[i-1][j]; // fault
                }
    }
    int spaces(int j) {
        int s = 0;
        for (int i = 0; i < 4; i++)
            if (v[i][j] == 0) s++;
        return s;
    }
};

int main() {
    Board game;
    int n;
    cin >> n;
    game.read();
    game.fall();
    game.merge();
    game.fall();
    for (int j = 0; j < 4; j++)
        cout << game.spaces(j) << " ";
    cout << endl;
    return 0;
}
// fault in merges: the upper tile is cleared before it is added, so the merged tile is not doubled.
