#include <stdio.h>
int m[4][4];

void change(int *p, int *q) {
	int *temp = p; // want fix.no-star(5, change); fix.enough; edit
	p = q;
	q = temp;
}

void move_down(int j) {
	for (int k = 0; k < 4; k++) {
		for (int i = 0; i < 3; i++) {
			if (m[i+1][j] == 0) {
				change(&m[i][j], &m[i+1][j]);
			}
		}
	}
}

void plus(int j) {
	int i;
	for (i = 2; i >= 0; i--) {
		if (m[i][j] != 0 && m[i][j] == m[i+1][j]) {
			m[i+1][j] += m[i][j];
			m[i][j] = 0;
		}
	}
}

void slide() {
	for (int j = 0; j < 4; j++) {
		move_down(j);
		plus(j);
		move_down(j);
	}
}

void print() {
	int i, j;
	for (j = 0; j < 4; j++) {
		int sum = 4;
		for (i = 0; i <= 3; i++) {
			if (m[i][j] != 0) sum = sum - 1;
		}
		printf("%d ", sum);
	}
	printf("\n");
}

int main() {
	int times, i, j;
	scanf("%d", &times);
	for (i = 0; i < 4; i++) {
		for (j = 0; j < 4; j++) {
			scanf("%d", &m[i][j]);
		}
	}
	for (i = 0; i < times; i++) {
		slide();
	}
	print();
	return 0;
}

// want verdict.wrong-answer
// want work-on(falls); fails(falls)
