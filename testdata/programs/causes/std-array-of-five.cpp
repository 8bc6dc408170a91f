#include <algorithm>
#include <array>
#include <cstdio>

int main() {
    using Strip = std::array<int, 4>;
    std::array<Strip, 4> strips{};
    const auto isSpace = [](int v) {
        return v == 0;
    };
    const auto settle = [&](Strip &s) {
        std::stable_partition(s.begin(), s.end(), isSpace);
    };
    const auto twins = [](int x, int y) {
        return x != 0 && x == y;
    };
    const auto fold = [&](Strip &s) {
        auto at = std::adjacent_find(s.rbegin(), s.rend(), twins);
        while (at != s.rend()) {
            at[0] *= 2;
            at[1] = 0;
            at = std::adjacent_find(at + 2, s.rend(), twins);
        }
    };
    const auto nextInt = [] {
        int v = 0;
        std::scanf("%d", &v);
        return v;
    };
    const int n = nextInt();
    for (int row : {0, 1, 2, 3})
        for (auto &s : strips)
            s[row] = nextInt();
    for (int round = 0; round < n; ++round) {
        std::for_each(strips.begin(), strips.end(), settle);
        std::for_each(strips.begin(), strips.end(), fold);
    }
    std::array<int, 5> spaces{}; // want fix.number(38); fix.enough; advice.number-count; edit
    std::transform(strips.begin(), strips.end(), spaces.begin(), [&](const Strip &s) {
        return static_cast<int>(std::count_if(s.begin(), s.end(), isSpace));
    });
    std::for_each(spaces.begin(), spaces.end(), [](int k) {
        std::printf("%d ", k);
    });
    std::printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want unknown(reads, counts, falls, merges, slides, prints)
