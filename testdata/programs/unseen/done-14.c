#include <stdio.h>

int num[4][4];

void merge_tiles();
void fall_tiles();

int main()
{
    int N;
    scanf("%d", &N);
    for (int i = 0; i < 4; ++i)
        for (int j = 0; j < 4; ++j)
            scanf("%d", &num[i][j]);

    for (int i = 0; i < N; ++i) { // fault
        merge_tiles(); // fault
        fall_tiles(); // fault
    }

    for (int j = 0; j < 4; ++j) {
        int total = 0;
        for (int i = 0; i < 4; ++i)
            total += num[i][j] ? 0 : 1;
        printf("%d ", total);
    }
    printf("\n");
    return 0;
}

void merge_tiles()
{
    for (int j = 0; j < 4; ++j)
        for (int i = 2; i >= 0; --i)
            if (num[i][j] == num[i + 1][j]) {
                num[i + 1][j] *= 2;
                num[i][j] = 0;
            }
}

void fall_tiles()
{
    for (int j = 0; j < 4; ++j) {
        int k = 3;
        for (int i = 3; i >= 0; --i)
            if (num[i][j])
                num[k--][j] = num[i][j];
        while (k >= 0)
            num[k--][j] = 0;
    }
}
// fault in slides: the tiles do not fall before merging, so equal tiles with a space between them miss their merge.
