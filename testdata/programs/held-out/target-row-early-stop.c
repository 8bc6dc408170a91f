// stage none
#include <stdio.h>
#include <stdbool.h>

// stage reads
int N;
int tiles[4][4];

void read_input() {
    scanf("%d", &N);
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            scanf("%d", &tiles[i][j]);
}

// stage slides falls merges
bool push_down() {
    // stage slides
    bool changed = false;
    // stage falls merges
    for (int j = 0; j < 4; j++) {
        int target = 3;
        for (int i = 2; i >= 0; i--) {
            int value = tiles[i][j];
            if (value == 0)
                continue;
            tiles[i][j] = 0;
            // stage falls
            if (tiles[target][j] == 0) {
                tiles[target][j] = value;
            }
            // stage merges
            else if (tiles[target][j] == value) {
                tiles[target][j] = value * 2;
                target--;
            }
            // stage falls
            else {
                target--;
                tiles[target][j] = value;
            }
            // stage slides
            if (tiles[i][j] == 0)
                changed = true;
            // stage falls merges
        }
    }
    // stage slides
    return changed;
    // stage slides falls merges
}

// stage counts prints
void show_answer() {
    for (int j = 0; j < 4; j++) {
        // stage counts
        int used = 0;
        for (int i = 0; i < 4; i++)
            if (tiles[i][j] != 0)
                used++;
        // stage counts prints
        printf("%d ", 4 - used);
    }
    // stage prints
    printf("\n");
    // stage counts prints
}

// stage none
int main() {
    // stage reads
    read_input();
    // stage slides
    for (int k = 0; k < N; k++) {
        // stage slides falls merges
        bool changed = push_down();
        // stage slides
        if (!changed)
            break;
    }
    // stage counts prints
    show_answer();
    // stage none
    return 0;
}

// want verdict.accepted
