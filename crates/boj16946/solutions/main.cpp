// Problem 16946: search each open region once, and give its size to the walls around it.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int MAX = 1000;
const int DY[4] = {-1, 0, 0, 1};
const int DX[4] = {0, -1, 1, 0};
int n, m;
string board[MAX];
int total[MAX][MAX];
bool seen[MAX][MAX];

void search(int startY, int startX) {
    queue<pair<int, int>> cells;
    vector<pair<int, int>> walls;  // The second queue: the walls around this region, each once.
    cells.push({startY, startX});
    seen[startY][startX] = true;
    int size = 0;
    while (!cells.empty()) {
        auto [y, x] = cells.front();
        cells.pop();
        size++;
        for (int d = 0; d < 4; d++) {
            int ny = y + DY[d], nx = x + DX[d];
            if (ny < 0 || nx < 0 || ny >= n || nx >= m || seen[ny][nx]) continue;
            // Mark a cell as it enters a queue, so that it cannot enter twice.
            seen[ny][nx] = true;
            if (board[ny][nx] == '0') cells.push({ny, nx});
            else walls.push_back({ny, nx});
        }
    }
    for (auto [y, x] : walls) {
        total[y][x] += size;
        seen[y][x] = false;  // Another region may touch this wall too.
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m;
    for (int y = 0; y < n; y++) cin >> board[y];

    for (int y = 0; y < n; y++) {
        for (int x = 0; x < m; x++) {
            if (board[y][x] == '1') total[y][x]++;  // A broken wall reaches at least itself.
            else if (!seen[y][x]) search(y, x);
        }
    }

    for (int y = 0; y < n; y++) {
        for (int x = 0; x < m; x++) cout << total[y][x] % 10;
        cout << '\n';
    }
}
