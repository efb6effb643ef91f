// Builds the walls by recursion, and floods a copy, with the shorthand of contests.
#include <bits/stdc++.h>
#define X first
#define Y second
using namespace std;

int N, M, ans;
vector<vector<int>> board;
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

int bfs() {
    vector<vector<int>> tmp = board;
    queue<pair<int, int>> Q;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++)
            if (tmp[i][j] == 2) Q.push({i, j});
    while (!Q.empty()) {
        auto cur = Q.front();
        Q.pop();
        for (int dir = 0; dir < 4; dir++) {
            int nx = cur.X + dx[dir];
            int ny = cur.Y + dy[dir];
            if (nx < 0 || nx >= N || ny < 0 || ny >= M) continue;
            if (tmp[nx][ny] != 0) continue;
            tmp[nx][ny] = 2;
            Q.push({nx, ny});
        }
    }
    int cnt = 0;
    for (auto& row : tmp) cnt += count(row.begin(), row.end(), 0);
    return cnt;
}

void func(int k, int st) {
    if (k == 3) {
        ans = max(ans, bfs());
        return;
    }
    for (int i = st; i < N * M; i++) {
        if (board[i / M][i % M] != 0) continue;
        board[i / M][i % M] = 1;
        func(k + 1, i + 1);
        board[i / M][i % M] = 0;
    }
}

int main() {
    ios::sync_with_stdio(0);
    cin.tie(0);
    cin >> N >> M;
    board.assign(N, vector<int>(M));
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++) cin >> board[i][j];
    func(0, 0);
    cout << ans;
}
