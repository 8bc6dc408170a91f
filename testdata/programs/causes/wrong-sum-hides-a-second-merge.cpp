// A wrong sum would keep its tiles from merging twice too. The sum is right, and the flag is what is missing.
#include <iostream>
#include <stack>
#include <vector>
using Tower = std::stack<int>;

void crush(Tower &tower, bool &topIsNew) {
    if (tower.empty()) {
        topIsNew = false;
        return;
    }
    int held = tower.top();
    tower.pop();
    crush(tower, topIsNew);
    if (!tower.empty() && !topIsNew && tower.top() == held) {
        tower.top() += held; // want fix.not-set(topIsNew); fix.belongs.after(16); fix.enough; cause.merge.twice(1, 16, 4, 2); edit
    } else {
        tower.push(held);
        topIsNew = false;
    }
}

Tower land(Tower air) {
    Tower ground;
    while (!air.empty()) {
        if (air.top() != 0)
            ground.push(air.top());
        air.pop();
    }
    return ground;
}

Tower repeat(Tower tower, int left) {
    if (left <= 0)
        return tower;
    bool topIsNew = false;
    crush(tower, topIsNew);
    return repeat(tower, left - 1);
}

int main() {
    std::vector<Tower> given(4);
    int total;
    std::cin >> total;
    for (int k = 0; k < 16; k++) {
        int number;
        std::cin >> number;
        given[k % 4].push(number);
    }
    for (const Tower &air : given) {
        Tower tower = land(air);
        tower = repeat(tower, total);
        int room = 4 - static_cast<int>(tower.size());
        std::cout << room << " ";
    }
    std::cout << "\n";
    return 0;
}

// want verdict.wrong-answer; mistake.merges-twice-up; work-on(merges); fails(merges)
