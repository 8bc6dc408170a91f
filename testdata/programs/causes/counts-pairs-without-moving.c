// Its board never changes, and need not. So nothing may be said of tiles that do not fall or merge there.
#include<stdio.h>

int main()
{
    int a[4][4];
    int n,i,j,prev,cur,space;
    scanf("%d",&n);
    for(i=0;i<4;i++)
        for(j=0;j<4;j++)
            scanf("%d",&a[i][j]);
    for(j=0;j<4;j++)
    {
        space=0;
        prev=-1;
        for(i=3;i>=0;i--)
        {
            cur=a[i][j];
            if(cur==0)
            {
                space++;
                prev=cur; // want fix.extra.statement(22); fix.enough-for-the-stage; edit
            }
            else if(cur==prev)
            {
                space++;
                prev=-1;
            }
            else
            {
                prev=cur;
            }
        }
        printf("%d ",space);
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(falls); unknown(merges); fails(falls); unwritten(slides)
