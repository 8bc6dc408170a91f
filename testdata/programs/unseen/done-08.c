#include <stdio.h>

int main() {
    int arr[4][4], ans[4] = {0, 0, 0, 0};
    int n, i, j, k;

    scanf("%d", &n);
    for (i = 0; i < 4; i++) {
        for (j = 0; j < 4; j++) {
            scanf("%d", &arr[i][j]);
        }
    }

    for (i = 0; i < n; i++) { // fault
        for (i = 0; i < 4; i++) { // fault
            int q[5] = {0};
            int size = 0;
            for (j = 3; j >= 0; j--) {
                if (arr[j][i] != 0) {
                    q[size] = arr[j][i];
                    size++;
                }
                arr[j][i] = 0;
            }
            j = 3;
            for (k = 0; k < size; k++) {
                if (q[k] == q[k + 1]) {
                    arr[j][i] = q[k] * 2;
                    k++;
                } else {
                    arr[j][i] = q[k];
                }
                j--;
            }
        }
    }

    for (i = 0; i < 4; i++) {
        for (j = 0; j < 4; j++) {
            if (arr[i][j] == 0) {
                ans[j]++;
            }
        }
    }
    printf("%d %d %d %d \n", ans[0], ans[1], ans[2], ans[3]);
    return 0;
}
// fault in slides: the loop over the slides and the loop over the columns share the variable i.
