// Labels each region with a recursive search, as deep as the region is large.
#include <cstdio>
#include <set>
using namespace std;

const int MAX = 1000;
int n, m, regions;
char board[MAX][MAX + 1];
int label[MAX][MAX], cells[MAX * MAX + 1];
int dy[4] = {-1, 0, 1, 0}, dx[4] = {0, 1, 0, -1};

void fill(int y, int x) {
    label[y][x] = regions;
    cells[regions]++;
    for (int d = 0; d < 4; d++) {
        int ny = y + dy[d], nx = x + dx[d];
        if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
        if (board[ny][nx] == '0' && !label[ny][nx]) fill(ny, nx);
    }
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    scanf("%d %d", &n, &m);
    for (int y = 0; y < n; y++) scanf("%s", board[y]);
    for (int y = 0; y < n; y++)
        for (int x = 0; x < m; x++)
            if (board[y][x] == '0' && !label[y][x]) regions++, fill(y, x);
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < m; x++) {
            int sum = 0;
            if (board[y][x] == '1') {
                set<int> beside;
                for (int d = 0; d < 4; d++) {
                    int ny = y + dy[d], nx = x + dx[d];
                    if (ny >= 0 && nx >= 0 && ny < n && nx < m) beside.insert(label[ny][nx]);
                }
                sum = 1;
                for (int region : beside) sum += cells[region];
            }
            printf("%d", sum % 10);
        }
        puts("");
    }
}
