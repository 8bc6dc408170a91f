#include <stdio.h>

int main(void) {
    return 0;
}

// want verdict.wrong-answer; cause.unwritten.reads
// want work-on(reads); unwritten(reads); unknown(counts, falls, merges, slides, prints)
