// stage none
#include <stdio.h>

// stage reads
int arr[4][4];

// stage falls
void gravity(int y)
{
    int x = 3;
    while (x > 0)
    {
        if (arr[x][y] == 0 && arr[x - 1][y] != 0)
        {
            arr[x][y] = arr[x - 1][y];
            arr[x - 1][y] = 0;
            x = 3;
        }
        else
        {
            x--;
        }
    }
}

// stage merges
void join(int *low, int *high)
{
    *low = *low + *high;
    *high = 0;
}

// stage none
int main()
{
    // stage reads
    int T;
    // stage reads counts
    int x;
    // stage reads falls merges counts prints
    int y;
    // stage slides
    int done;
    // stage counts
    int blank;

    // stage reads
    scanf("%d", &T);
    for (x = 0; x <= 3; x++)
        for (y = 0; y <= 3; y++)
            scanf("%d", &arr[x][y]);

    // stage falls merges
    for (y = 0; y <= 3; y++)
    {
        // stage slides
        for (done = 0; done < T; done++)
        {
            // stage falls
            gravity(y);
            // stage merges
            if (arr[3][y] == arr[2][y])
            {
                join(&arr[3][y], &arr[2][y]);
                if (arr[1][y] == arr[0][y])
                    join(&arr[1][y], &arr[0][y]);
            }
            else if (arr[2][y] == arr[1][y])
                join(&arr[2][y], &arr[1][y]);
            else if (arr[1][y] == arr[0][y])
                join(&arr[1][y], &arr[0][y]);
            // stage falls merges
            gravity(y);
        // stage slides
        }
    // stage falls merges
    }

    // stage counts prints
    for (y = 0; y <= 3; y++)
    {
        // stage counts
        blank = 0;
        for (x = 0; x <= 3; x++)
            blank += arr[x][y] == 0 ? 1 : 0;
        // stage prints
        printf("%d ", blank);
    // stage counts prints
    }
    // stage prints
    printf("\n");
    // stage none
    return 0;
}

// want verdict.accepted
