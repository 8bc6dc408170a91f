#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
    int number;
    struct Node* above;
} Node;

Node* addBottom(Node* head, int number) {
    Node* fresh = malloc(sizeof(Node));
    fresh->number = number;
    fresh->above = head;
    return fresh;
}

Node* removeZeros(Node* head) {
    Node** link = &head;
    while (*link != NULL) {
        Node* cur = *link;
        if (cur->number == 0) {
            *link = cur->above;
            free(cur);
        } else {
            link = &cur->above;
        }
    }
    return head;
}

void mergeList(Node* cur) { // want blame
    while (cur != NULL && cur->above != NULL) {
        Node* other = cur->above;
        if (other->number == cur->number) {
            cur->number += other->number;
            cur->above = other->above;
            free(other);
        }
        cur = cur->above;
    }
}

int length(Node* head) {
    int len = 0;
    for (Node* cur = head; cur != NULL; cur = cur->above) {
        len++;
    }
    return len;
}

int main() {
    Node* heads[4] = {NULL, NULL, NULL, NULL};
    int n;
    scanf("%d", &n);
    for (int i = 0; i < 16; i++) {
        int number;
        scanf("%d", &number);
        heads[i % 4] = addBottom(heads[i % 4], number);
    }
    for (int i = 0; i < 4; i++) {
        heads[i] = removeZeros(heads[i]);
    }
    for (int k = 0; k < n; k++) {
        for (int i = 0; i < 4; i++) { // want fix.no-call(mergeList); fix.belongs.at-the-top(63); fix.enough; cause.never.function(30, mergeList); edit
        }
    }
    for (int i = 0; i < 4; i++) {
        printf("%d ", 4 - length(heads[i]));
    }
    printf("\n");
    for (int i = 0; i < 4; i++) {
        while (heads[i] != NULL) {
            Node* rest = heads[i]->above;
            free(heads[i]);
            heads[i] = rest;
        }
    }
    return 0;
}

// want verdict.wrong-answer; mistake.never-merges; work-on(merges); fails(merges); unknown(falls)
