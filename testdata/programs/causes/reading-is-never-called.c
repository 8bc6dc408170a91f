#include <stdio.h>

#define ROW 4
#define COL 4
void readMap(int map[ROW][COL]);
int dropAll(int map[ROW][COL]);
int mergeAll(int map[ROW][COL]);
void countZero(int map[ROW][COL], int result[COL]);
void printResult(int result[COL]);
int main(void)
{
    int map[ROW][COL];
    int n;
    int result[COL];
    scanf("%d", &n); // want fix.no-call(readMap); fix.belongs.after(15); fix.enough; cause.input.short(1); edit
    for (int turn = 1; turn <= n; turn++)
    {
        int moved = dropAll(map);
        int joined = mergeAll(map);
        if (moved == 0 && joined == 0)
        {
            break;
        }
        dropAll(map);
    }
    countZero(map, result);
    printResult(result);
    return 0;
}

void readMap(int map[ROW][COL])
{
    for (int i = 0; i < ROW; i++)
    {
        for (int j = 0; j < COL; j++)
        {
            scanf("%d", &map[i][j]);
        }
    }
}

int dropAll(int map[ROW][COL])
{
    int changed = 0;
    for (int j = 0; j < COL; j++)
    {
        int bottom = ROW - 1;
        for (int i = ROW - 1; i >= 0; i--)
        {
            if (map[i][j] != 0) // want page: remark.unset-variable(map)
            {
                if (i != bottom)
                {
                    map[bottom][j] = map[i][j];
                    map[i][j] = 0;
                    changed = 1;
                }
                bottom--;
            }
        }
    }
    return changed;
}

int mergeAll(int map[ROW][COL])
{
    int changed = 0;
    for (int j = 0; j < COL; j++)
    {
        for (int i = ROW - 1; i > 0; i--)
        {
            if (map[i][j] != 0 && map[i - 1][j] == map[i][j])
            {
                map[i][j] = 2 * map[i - 1][j];
                map[i - 1][j] = 0;
                changed = 1;
            }
        }
    }
    return changed;
}

void countZero(int map[ROW][COL], int result[COL])
{
    for (int j = 0; j < COL; j++)
    {
        result[j] = 0;
        for (int i = 0; i < ROW; i++)
        {
            if (map[i][j] == 0)
            {
                result[j]++;
            }
        }
    }
}

void printResult(int result[COL])
{
    for (int j = 0; j < COL; j++)
    {
        printf("%d ", result[j]);
    }
    printf("\n");
}

// want verdict.wrong-answer
// want work-on(reads); fails(reads)
// want gcc: remark.unset
