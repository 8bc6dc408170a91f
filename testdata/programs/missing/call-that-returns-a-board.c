#include <stdio.h>

typedef struct {
    int at[4][4];
} Board;

typedef struct {
    int of[4];
} Spaces;

Board input(void) {
    Board b;
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < 4; x++) {
            scanf("%d", &b.at[y][x]);
        }
    }
    return b;
}

Board dropped(Board b) {
    Board res = {{{0}}};
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < 4; x++) {
            int gaps = 0;
            for (int under = y + 1; under < 4; under++) {
                gaps += (b.at[under][x] == 0) ? 1 : 0;
            }
            if (b.at[y][x] > 0) {
                res.at[y + gaps][x] = b.at[y][x];
            }
        }
    }
    return res;
}

Board combined(Board b) {
    for (int x = 0; x < 4; x++) {
        for (int y = 2; y >= 0; y--) {
            if (b.at[y][x] > 0 && b.at[y][x] == b.at[y + 1][x]) {
                b.at[y + 1][x] = 2 * b.at[y][x];
                b.at[y][x] = 0;
            }
        }
    }
    return b;
}

Spaces survey(Board b) {
    Spaces s = {{0}};
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < 4; x++) {
            s.of[x] += !b.at[y][x];
        }
    }
    return s;
}

void output(Spaces s) {
    for (int x = 0; x < 4; x++) {
        printf("%d ", s.of[x]);
    }
    printf("\n");
}

int main(void) {
    int steps;
    scanf("%d", &steps);
    Board game = input();
    for (; steps > 0; steps--) {
        game = dropped(game); // want fix.no-call(combined); fix.belongs.after(71); fix.enough; edit
        game = dropped(game);
    }
    Spaces answer = survey(game);
    output(answer);
    return 0;
}

// want verdict.wrong-answer; mistake.never-merges; unknown(falls, merges, slides)
