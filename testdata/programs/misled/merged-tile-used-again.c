#include <stdio.h>
int b[4][4];
void drop(int c) {
    int t[5] = {0}, k = 0, w = 3;
    for (int r = 3; r >= 0; r--) { if (b[r][c]) t[k++] = b[r][c]; b[r][c] = 0; }
    for (int i = 0; i < k; i++) {
        if (t[i] == t[i + 1]) { b[w--][c] = 2 * t[i]; } // want fix.goes-up; fix.belongs.after(7); cause.merge.used-again(1, 7, 2, 1, 8); edit; fix.not-stepped(i); fix.enough
        else b[w--][c] = t[i]; // want blame
    }
}
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < 16; i++) scanf("%d", &b[i / 4][i % 4]);
    while (n--) for (int c = 0; c < 4; c++) drop(c);
    for (int c = 0; c < 4; c++) printf("%d ", !b[0][c] + !b[1][c] + !b[2][c] + !b[3][c]);
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want gcc: mistake.never-merges
// want work-on(merges); fails(merges)
