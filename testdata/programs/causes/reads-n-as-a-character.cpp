#include <algorithm>
#include <array>
#include <iostream>
using Column = std::array<int, 4>;
using Board = std::array<Column, 4>;

Board readBoard()
{
    Board board{};
    for (int row = 0; row < 4; ++row)
        for (Column &column : board)
            std::cin >> column[row];
    return board;
}

void gravity(Column &column)
{
    auto rest = std::remove(column.rbegin(), column.rend(), 0);
    std::fill(rest, column.rend(), 0);
}

void combine(Column &column)
{
    for (int row = 3; row >= 1; --row)
    {
        int &lower = column[row];
        int &upper = column[row - 1];
        if (lower == upper)
        {
            lower += upper;
            upper = 0;
        }
    }
}

void slide(Board &board)
{
    for (Column &column : board)
    {
        gravity(column);
        combine(column);
        gravity(column);
    }
}

int main()
{
    char n = 0; // want fix.small-type(n, 48); fix.enough; edit
    std::cin >> n;
    Board board = readBoard();
    for (int i = 0; i < n; ++i)
        slide(board);
    for (const Column &column : board)
    {
        auto spaces = std::count(column.begin(), column.end(), 0);
        std::cout << spaces << ' ';
    }
    std::cout << '\n';
    return 0;
}

// want verdict.wrong-answer
// want gcc: mistake.until-settled
// want unknown(reads, falls, merges, slides)
