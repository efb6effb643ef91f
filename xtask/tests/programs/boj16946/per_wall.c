/* Searches afresh from every wall: right, but far too slow. */
#include <stdio.h>

int n, m, stamp, seen[1000][1000], queue[1000000], answer[1000][1000];
char board[1000][1001];
int dy[4] = {-1, 0, 1, 0}, dx[4] = {0, 1, 0, -1};

int reach(int y, int x) {
    int head = 0, tail = 0;
    seen[y][x] = ++stamp;
    queue[tail++] = y * m + x;
    while (head < tail) {
        int at = queue[head++];
        for (int d = 0; d < 4; d++) {
            int ny = at / m + dy[d], nx = at % m + dx[d];
            if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
            if (board[ny][nx] != '0' || seen[ny][nx] == stamp) continue;
            seen[ny][nx] = stamp;
            queue[tail++] = ny * m + nx;
        }
    }
    return tail;
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int y = 0; y < n; y++) scanf("%s", board[y]);
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < m; x++) {
            if (board[y][x] == '1') answer[y][x] = reach(y, x) % 10;
            putchar('0' + answer[y][x]);
        }
        putchar('\n');
    }
    return 0;
}
