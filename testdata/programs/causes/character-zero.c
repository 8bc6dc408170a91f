#include <stdio.h>

#define EMPTY '0'

struct column {
    int cell[4];
    int spaces;
};

struct column cols[4];

int main(void)
{
    int slides;
    scanf("%d", &slides);
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            scanf("%d", &cols[j].cell[i]);
        }
    }
    /* sliding: later */
    for (int j = 0; j < 4; j++) {
        for (int i = 0; i < 4; i++) {
            if (cols[j].cell[i] == EMPTY) { // want fix.character(24); fix.enough-for-the-stage; cause.never.test(24, main); edit
                cols[j].spaces++;
            }
        }
        printf("%d ", cols[j].spaces);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts, merges); unwritten(falls); unknown(slides)
