#include <cstdio>
#include <algorithm>
using namespace std;

struct Column {
    int t[4];
    void settle() {
        sort(t, t + 4); // want fix.sorts.call(8); fix.enough; cause.merge.past(1, 14, 2, 4, 4); edit
    }
    void slide() {
        settle();
        for (int i = 3; i > 0; i--) {
            if (t[i] == t[i - 1]) {
                t[i] *= 2; // want blame
                t[i - 1] = 0;
            }
        }
        settle();
    }
};

int main() {
    Column c[4];
    int n;
    scanf("%d", &n);
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            scanf("%d", &c[j].t[i]);
    while (n--)
        for (int j = 0; j < 4; j++)
            c[j].slide();
    for (int j = 0; j < 4; j++)
        printf("%d ", (int)count(c[j].t, c[j].t + 4, 0));
    printf("\n");
}

// want verdict.wrong-answer
// want mistake.merges-past
// want work-on(falls); fails(falls)
