/* Prints a small input. The seed is the first argument. */
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **arguments) {
    srand(count > 1 ? (unsigned) atol(arguments[1]) : 0);
    int n = 1 + rand() % 12;
    printf("%d\n", n);
    for (int i = 0; i < n; i++) printf("%d%c", rand() % 9, i + 1 < n ? ' ' : '\n');
    return 0;
}
