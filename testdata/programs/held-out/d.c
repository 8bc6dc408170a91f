// Style: each tile moves down step by step, with a table of flags for tiles already combined.
// stage none
#include <stdio.h>
#include <string.h>
#define WIDTH 4
#define HEIGHT 4

// stage reads
int map[HEIGHT][WIDTH];
// stage merges
int used[HEIGHT][WIDTH];
// stage counts
int ans[WIDTH];

// stage falls merges
void slide()
{
    int x, y, now;
    // stage merges
    memset(used, 0, sizeof(used));
    // stage falls merges
    for(y=HEIGHT-2; y>=0; y--)
    {
        for(x=0; x<WIDTH; x++)
        {
            if(map[y][x]==0)
                continue;
            now = y;
            // stage falls
            while(now<HEIGHT-1 && map[now+1][x]==0)
            {
                map[now+1][x] = map[now][x];
                map[now][x] = 0;
                now++;
            }
            // stage merges
            if(now!=HEIGHT-1 && map[now+1][x]==map[now][x] && used[now+1][x]==0)
            {
                map[now+1][x] *= 2;
                map[now][x] = 0;
                used[now+1][x] = 1;
            }
        // stage falls merges
        }
    }
}

// stage none
int main()
{
    // stage reads
    int N;
    // stage none
    int i, j;

    // stage reads
    scanf("%d", &N);
    for(i=0; i<HEIGHT; i++)
    {
        scanf("%d %d %d %d", &map[i][0], &map[i][1], &map[i][2], &map[i][3]);
    }

    // stage slides
    while(N>0)
    {
        // stage slides falls merges
        slide();
        // stage slides
        N--;
    }

    // stage counts
    for(i=0; i<WIDTH; i++)
    {
        ans[i] = HEIGHT;
        for(j=0; j<HEIGHT; j++)
        {
            if(map[j][i]!=0)
                ans[i]--;
        }
    }

    // stage prints
    for(i=0; i<WIDTH; i++)
        printf("%d ", ans[i]);
    puts("");

    // stage none
    return 0;
}
// want verdict.accepted
