#include <stdio.h>
#include <string.h>
#define WIDTH 4
#define HEIGHT 4

int map[HEIGHT][WIDTH];

int used[HEIGHT][WIDTH];

int ans[WIDTH];

void slide()
{
    int x, y, now;
    memset(used, 0, sizeof(used));
    for(y=HEIGHT-2; y>=0; y--)
    {
        for(x=0; x<WIDTH; x++)
        {
            if(map[y][x]==0)
                continue;
            now = y;
            while(now<HEIGHT-1 && map[now+1][x]==0)
            {
                map[now+1][x] = map[now][x];
                map[now][x] = 0;
                now++;
            }
            if(now!=HEIGHT-1 && map[now+1][x]==map[now][x] && used[now+1][x]==0)
            {
                map[now+1][x] *= 2;
                map[now][x] = 0;
                used[now+1][x] = 1;
            }
        }
    }
}

int main()
{
    int N;
    int i, j;

    scanf("%d", &N);
    for(i=0; i<HEIGHT; i++)
    {
        scanf("%d %d %d %d", &map[i][0], &map[i][1], &map[i][2], &map[i][3]);
    }

    while(N>0) // want blame
    {
        slide();
        N--;
    } // want fix.counts-down(ans); fix.belongs.after-the-loop(54, 50); fix.enough; cause.count.wrong(1, 4, 0); edit

    for(i=0; i<WIDTH; i++)
    {

        for(j=0; j<HEIGHT; j++)
        {
            if(map[j][i]!=0)
                ans[i]--;
        }
    }

    for(i=0; i<WIDTH; i++)
        printf("%d ", ans[i]);
    puts("");

    return 0;
}

// want verdict.wrong-answer
// want work-on(counts); fails(counts)
