#include <algorithm>
#include <cstdio>

int column[4];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < 16; i++) scanf("%d", &column[i / 4]);
    printf("%d \n", (int)std::count(column + 4, column, 0)); // want page: stray.passed(column) // may gcc: stray.unnamed; crash.memory; stray.read(column)
}

// want page: verdict.no-verdict
// may gcc: verdict.time-limit; verdict.runtime-error
