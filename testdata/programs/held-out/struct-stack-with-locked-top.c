// stage none
#include <stdio.h>

// stage falls merges
typedef struct {
    int item[5];
    int top;
    // stage merges
    int locked;
// stage falls merges
} Pile;

void put(Pile *p, int v) {
    // stage merges
    if (p->top > 0 && !p->locked && p->item[p->top] == v) {
        p->item[p->top] += v;
        p->locked = 1;
        return;
    }
    p->locked = 0;
    // stage falls
    p->top++;
    p->item[p->top] = v;
// stage falls merges
}

// stage none
int main() {
    // stage reads
    int slides;
    int field[5][5];
    scanf("%d", &slides);
    for (int h = 4; h >= 1; h--) {
        for (int w = 1; w <= 4; w++) {
            scanf("%d", &field[h][w]);
        }
    }

    // stage slides
    for (int s = 1; s <= slides; s++) {
        // stage falls merges
        for (int w = 1; w <= 4; w++) {
            Pile p = {0};
            for (int h = 1; h <= 4; h++) {
                // stage falls
                if (field[h][w] == 0)
                    continue;
                // stage falls merges
                put(&p, field[h][w]);
            }
            for (int h = 1; h <= 4; h++) {
                field[h][w] = p.item[h];
            }
        }
    // stage slides
    }

    // stage counts prints
    for (int w = 1; w <= 4; w++) {
        // stage counts
        int h = 4;
        while (h >= 1 && field[h][w] == 0) {
            h--;
        }
        // stage counts prints
        printf("%d ", 4 - h);
    }
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
