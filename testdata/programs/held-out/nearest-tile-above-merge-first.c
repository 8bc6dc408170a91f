// stage none
#include <stdio.h>

// stage reads
int a[5][5];
int n;

// stage none
int main(){
    // stage reads falls merges counts
    int i, j;
    // stage falls merges
    int k;
    // stage counts
    int ans[5] = {0};
    // stage reads
    scanf("%d", &n);
    for(i=1; i<=4; i++)
        for(j=1; j<=4; j++)
            scanf("%d", &a[i][j]);
    // stage slides
    while(n--){
        // stage falls merges
        for(j=1; j<=4; j++){
            // stage merges
            for(i=4; i>=2; i--){
                if(a[i][j]==0)
                    continue;
                k = i-1;
                while(k>=1 && a[k][j]==0)
                    k--;
                if(k>=1 && a[k][j]==a[i][j]){
                    a[i][j] += a[k][j];
                    a[k][j] = 0;
                }
            }
            // stage falls
            for(i=4; i>=2; i--){
                if(a[i][j]!=0)
                    continue;
                for(k=i-1; k>=1; k--){
                    if(a[k][j]!=0){
                        a[i][j] = a[k][j];
                        a[k][j] = 0;
                        break;
                    }
                }
            }
        // stage falls merges
        }
    // stage slides
    }
    // stage counts
    for(i=1; i<=4; i++)
        for(j=1; j<=4; j++)
            if(!a[i][j])
                ans[j]++;
    // stage prints
    printf("%d %d %d %d \n", ans[1], ans[2], ans[3], ans[4]);
    // stage none
    return 0;
}

// want verdict.accepted
