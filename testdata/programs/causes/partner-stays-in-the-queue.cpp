#include <iostream>
#include <iomanip>
#include <deque>
using namespace std;

class Game {
public:
    int cell[4][4];
    void slide() {
        for (int c = 0; c < 4; c++) {
            deque<int> q;
            for (int r = 3; r >= 0; r--) {
                if (cell[r][c]) q.push_back(cell[r][c]);
                cell[r][c] = 0;
            }
            int r = 3;
            while (!q.empty()) {
                int v = q.front();
                q.pop_front(); // want blame
                if (!q.empty() && q.front() == v) {
                    v += q.front(); // want fix.not-done-again(19); fix.belongs.after(21); fix.enough-for-the-stage; cause.merge.used-again(1, 21, 2, 1, 23); edit
                }
                cell[r--][c] = v; // want blame
            }
        }
    }
    void debug() {
        for (auto &row : cell) {
            for (int v : row) cout << setw(6) << v;
            cout << endl;
        }
    }
};

int main() {
    Game g;
    int n;
    cin >> n;
    for (auto &row : g.cell)
        for (int &v : row) cin >> v;
    while (n--) g.slide();
    g.debug();
}

// want verdict.wrong-answer
// want progress.board.wrong(1 / 2 2 64 128 / 4 0 4 16 / 4 4 4 4 / 0 0 2 0)
// want work-on(merges); fails(merges); unwritten(counts); unknown(prints)
