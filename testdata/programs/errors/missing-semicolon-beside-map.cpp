#include <iostream>
using namespace std;
int map[4][4], max_n;
int main() {
    map[0][0] = 1 // want plain.semicolon
    cout << map[0][0];
}
// want verdict.compile-error
