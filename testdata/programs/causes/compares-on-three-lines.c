#include <stdio.h>
int map[4][4];
void collapse()
{
    // dont know how yet
}
void slide()
{
    for(int i=0;i<4;i++)
    {
        if(map[3][i]==map[2][i])
        {
            map[3][i]=map[3][i]*2; // want blame
            map[2][i]==0; // want remark.comparison; fix.only-compares(14); fix.again-below; fix.enough-for-the-stage; cause.left.merged(1, 13, 2, 1); edit
        }
        if(map[2][i]==map[1][i])
        {
            map[2][i]=map[2][i]*2;
            map[1][i]==0; // want remark.comparison
        }
        if(map[1][i]==map[0][i])
        {
            map[1][i]=map[1][i]*2;
            map[0][i]==0; // want remark.comparison
        }
    }
}
void show()
{
    for(int i=0;i<16;i++)
    {
        printf("%d ",map[i/4][i%4]);
        if(i%4==3)
            printf("\n");
    }
}
int main()
{
    int n;
    scanf("%d",&n);
    for(int i=0;i<4;i++)
        for(int j=0;j<4;j++)
            scanf("%d",&map[i][j]);
    collapse();
    slide();
    show();
}

// want verdict.wrong-answer; progress.board.wrong(1 / 2 2 64 128 / 4 0 4 16 / 4 4 4 4 / 0 0 2 0)
// want work-on(merges); unknown(prints); fails(merges); unwritten(counts, falls, slides)
