#include <iostream>
#include <utility>

class Board {
private:
    int data[4][4];

public:
    void read() {
        for (auto &row : data) {
            for (int &value : row) {
                std::cin >> value;
            }
        }
    }

    void settle() {
        for (int c = 0; c < 4; c++) {
            for (int r = 3; r > 0; r--) {
                for (int above = r - 1; above >= 0 && data[r][c] == 0; above--) {
                    std::swap(data[r][c], data[above][c]);
                }
            }
        }
    }

    void mergeRows(int lower, int upper) {
        for (int c = 0; c < 4; c++) {
            if (data[lower][c] == data[upper][c]) { // want blame
                data[lower][c] += data[upper][c];
                data[upper][c] = 0;
            }
        }
    }

    int spacesIn(int c) const {
        int result = 0;
        for (const auto &row : data) {
            if (row[c] == 0) {
                ++result;
            }
        }
        return result;
    }
};

int main() {
    int n;
    Board board;
    std::cin >> n;
    board.read();

    for (int i = 0; i < n; i++) {
        board.settle(); // want fix.no-call(mergeRows); fix.belongs.after(54); fix.enough; cause.undone.skipped(1, 2, 1, 29); edit
        board.mergeRows(2, 1);
        board.mergeRows(1, 0);
        board.settle();
    }

    for (int c = 0; c < 4; c++) {
        std::cout << board.spacesIn(c) << " ";
    }
    std::cout << std::endl;
    return 0;
}

// want verdict.wrong-answer; mistake.skips-bottom-pair; work-on(merges); fails(merges)
