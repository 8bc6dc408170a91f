#include <bits/stdc++.h>
using namespace std;
int map[4][4];
int main() { return map[0][0]; } // want plain.ambiguous(map)

// want verdict.compile-error
