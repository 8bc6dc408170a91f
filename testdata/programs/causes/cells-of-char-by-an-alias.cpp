#include <algorithm>
#include <array>
#include <cstdio>

using Column = std::array<char, 4>; // want fix.small-type(Column, 5); fix.enough; cause.input.wrong(29, 6, 4); edit
using Grid = std::array<Column, 4>;

bool is_space(int tile) {
  return tile == 0;
}

void compact(Column& column) {
  std::stable_partition(column.begin(), column.end(), is_space);
}

void collapse(Column& column) {
  auto it = std::adjacent_find(column.rbegin(), column.rend());
  while (it != column.rend()) {
    it[0] *= 2;
    it[1] = 0;
    it = std::adjacent_find(it + 2, column.rend());
  }
}

Grid read_grid() {
  Grid grid{};
  for (int row = 0; row < 4; ++row) {
    for (auto& column : grid) {
      std::scanf("%d", &column[row]); // want blame
    }
  }
  return grid;
}

int main() {
  int slides = 0;
  std::scanf("%d", &slides);
  auto grid = read_grid();

  for (int s = 0; s < slides; ++s) {
    std::for_each(grid.begin(), grid.end(), compact);
    std::for_each(grid.begin(), grid.end(), collapse);
    std::for_each(grid.begin(), grid.end(), compact);
  }

  for (const auto& column : grid) {
    const auto spaces = std::count(column.begin(), column.end(), 0);
    std::printf("%d ", static_cast<int>(spaces));
  }
  std::printf("\n");
  return 0;
}

// want verdict.wrong-answer; work-on(reads); fails(reads)
