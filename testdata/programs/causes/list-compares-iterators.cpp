// The nodes of a list lie evenly spaced, but are no board.
#include <array>
#include <iostream>
#include <iterator>
#include <list>
using namespace std;

struct Column
{
    list<int> items;
    void readOne()
    {
        int item;
        cin >> item;
        items.push_front(item);
    }
    void collapse()
    {
        items.remove(0);
    }
    void combine()
    {
        for (list<int>::iterator it = items.begin(); it == items.end(); ++it) // want fix.comparison(23); fix.enough; edit
        {
            list<int>::iterator above = next(it);
            if (above == items.end())
                break;
            if (*above == *it)
            {
                *it = *it + *above;
                items.erase(above);
            }
        }
    }
    size_t spaces() const
    {
        return 4 - items.size();
    }
};

int main()
{
    array<Column, 4> columns;
    int wanted;
    cin >> wanted;
    for (int line = 1; line <= 4; line++)
        for (Column &c : columns)
            c.readOne();
    int made = 0;
    while (made < wanted)
    {
        for (Column &c : columns)
            c.collapse();
        for (Column &c : columns)
            c.combine();
        made++;
    }
    for (const Column &c : columns)
        cout << c.spaces() << " ";
    cout << endl;
    return 0;
}

// want verdict.wrong-answer
// want mistake.never-merges
// want work-on(merges); fails(merges); unknown(falls)
