/* A problem of our own: given N and N numbers, print the length of the longest rising stretch. */
#include <stdio.h>

int numbers[1000];

int main(void) {
    int n, best = 1, length = 1;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &numbers[i]);
    for (int i = 1; i < n; i++) {
        length = numbers[i] > numbers[i - 1] ? length + 1 : 1;
        if (length > best) best = length;
    }
    printf("%d\n", best);
    return 0;
}
