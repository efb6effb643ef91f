#include <stdio.h>
#include <stdlib.h>

typedef struct Box {
    int size;
    struct Box *next;
} Box;
int board[1001][1001];

int fact(int k) {
    if (k <= 1) return 1;
    return k * fact(k - 1);
}

void square(int row[], int at) { row[at] = at * at; }

int main(void) {
    int n;
    scanf("%d", &n);
    board[1][n] = 7;
    board[500][900] = board[1][n] + 1;
    Box *box = malloc(sizeof(Box));
    box->size = 4;
    box->next = NULL;
    box->size += n;
    int *row = calloc(n, sizeof(int));
    for (int i = 0; i < n; i++) square(row, i);
    int total = fact(n);
    if (total < 0) {
        total = 0;
    }
    printf("%d\n", total + board[500][900]);
    free(row);
    free(box);
    return 0;
}
