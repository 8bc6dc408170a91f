#include <algorithm>
#include <deque>
#include <iostream>
using namespace std;

deque<int> withoutGaps(const deque<int> &line) {
    deque<int> tiles;
    for (int v : line)
        if (v)
            tiles.push_back(v);
    return tiles;
}

deque<int> merged(deque<int> tiles) {
    deque<int> res;
    while (tiles.size() >= 2) {
        int last = tiles.back();
        tiles.pop_back();
        if (tiles.back() == last) {
            tiles.pop_back();
            last *= 2;
        }
        res.push_front(last);
    }
    if (!tiles.empty())
        res.push_front(tiles.front());
    return res;
}

int main() {
    deque<int> lines[4];
    int n;
    cin >> n;
    for (int i = 0; i < 4; i++) {
        for (auto &line : lines) {
            int v; // want fix.not-read(v); fix.belongs.after(36); fix.enough; cause.input.short(1); edit
            line.push_back(v);
        }
    }
    while (n--) {
        for (auto &line : lines) {
            line = withoutGaps(line);
            line = merged(line);
            while (line.size() < 4)
                line.push_front(0);
        }
    }
    for (const auto &line : lines)
        cout << count(line.begin(), line.end(), 0) << ' ';
    cout << '\n';
    return 0;
}

// want verdict.wrong-answer
// want work-on(reads); fails(reads)
// want remark.unset
