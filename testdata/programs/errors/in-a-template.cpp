#include <bits/stdc++.h>
struct s {} a[2];
int main() { std::sort(a, a + 2); } // want plain.operands

// want verdict.compile-error
