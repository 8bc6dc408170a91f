#include <stdio.h>

int main()
{
    int m[4][4];
    int n, i, j, a, b, c, d;
    scanf("%d", &n);
    for(i = 0; i < 16; i++)
        scanf("%d", &m[i/4][i%4]);
    for(j = 0; j < 4; j++){
        a = m[0][j];
        b = m[1][j];
        c = m[2][j];
        d = m[3][j];
        if(b == 0){
            b = a;
            a = 0;
        }
        if(c == 0){
            c = b;
            b = a;
            a = 0;
        }
        if(d == 0){
            d = c;
            c = b;
            b = a;
            a = 0;
        }
        for(i = 0; i < n; i++){
            if(d == c && b == a){ // want blame
                d = d + c;
                c = b + a;
                b = 0;
                a = 0;
            }
            if(d == c){ // want fix.else.missing(37, 31); fix.enough; edit
                d = d + c;
                c = b;
                b = a;
                a = 0;
            }
            else if(c == b){
                c = c + b;
                b = a;
                a = 0;
            }
            else if(b == a){
                b = b + a;
                a = 0;
            }
        }
        printf("%d ", (a == 0) + (b == 0) + (c == 0) + (d == 0));
    }
    printf("\n");
    return 0;
}

// want verdict.wrong-answer
// want work-on(merges); fails(merges)
