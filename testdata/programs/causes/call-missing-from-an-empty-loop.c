#include <stdio.h>

int map[4][4];
void slideColumn(int col) {
    int list[4];
    int len = 0;
    int i;
    for (i = 3; i >= 0; i--) {
        if (map[i][col] > 0) {
            list[len] = map[i][col];
            len++;
        }
    }
    for (i = 0; i < len - 1; i++) {
        if (list[i] == list[i + 1]) {
            list[i] = list[i] + list[i + 1];
            for (int k = i + 1; k < len - 1; k++) {
                list[k] = list[k + 1];
            }
            len--;
        }
    }
    for (i = 0; i < 4; i++) {
        if (i < len) {
            map[3 - i][col] = list[i];
        } else {
            map[3 - i][col] = 0;
        }
    }
}

int main() {
    int i, j;
    int N;
    scanf("%d", &N);
    for (i = 0; i < 4; i++) {
        for (j = 0; j < 4; j++) {
            scanf("%d", &map[i][j]);
        }
    }
    for (i = 0; i < N; i++) {
        for (j = 0; j < 4; j++) { // want fix.no-call(slideColumn); fix.belongs.at-the-top(42); fix.enough-for-the-stage; cause.fall.short(1, 2, 2); edit
        }
    }
    int ans[4];
    for (j = 0; j < 4; j++) {
        ans[j] = 0;
        for (i = 0; i < 4; i++) {
            if (map[i][j] == 0) {
                ans[j]++;
            }
        }
    }
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls); unwritten(counts); unknown(merges, slides, prints)
