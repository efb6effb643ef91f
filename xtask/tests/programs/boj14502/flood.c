/* Builds the walls by recursion, and floods a copy from each virus. */
#include <stdio.h>
#include <string.h>

int n, m, lab[8][8], trial[8][8];
int best = 0;

void spread(int y, int x) {
    if (y < 0 || x < 0 || y >= n || x >= m) return;
    if (trial[y][x] == 1) return;
    trial[y][x] = 1;
    spread(y - 1, x);
    spread(y + 1, x);
    spread(y, x - 1);
    spread(y, x + 1);
}

void build(int walls, int start) {
    if (walls == 3) {
        int safe = 0;
        memcpy(trial, lab, sizeof lab);
        for (int at = 0; at < n * m; at++)
            if (lab[at / m][at % m] == 2) spread(at / m, at % m);
        for (int at = 0; at < n * m; at++) safe += trial[at / m][at % m] == 0;
        if (safe > best) best = safe;
        return;
    }
    for (int at = start; at < n * m; at++) {
        if (lab[at / m][at % m] != 0) continue;
        lab[at / m][at % m] = 1;
        build(walls + 1, at + 1);
        lab[at / m][at % m] = 0;
    }
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < m; x++) scanf("%d", &lab[y][x]);
    build(0, 0);
    printf("%d\n", best);
    return 0;
}
