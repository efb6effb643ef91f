// Numbers the components by recursion, and keeps the numbers around a wall in a small vector.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int R, C;
int arr[1001][1001];
int id[1001][1001];
vector<int> area(1);
int dr[] = {0, 0, 1, -1};
int dc[] = {1, -1, 0, 0};

bool inside(int r, int c) {
    return 0 <= r && r < R && 0 <= c && c < C;
}

int dfs(int r, int c, int num) {
    id[r][c] = num;
    int ret = 1;
    for (int i = 0; i < 4; i++) {
        int nr = r + dr[i];
        int nc = c + dc[i];
        if (!inside(nr, nc)) continue;
        if (arr[nr][nc] == 0 && id[nr][nc] == 0) ret += dfs(nr, nc, num);
    }
    return ret;
}

int main() {
    cin >> R >> C;
    for (int i = 0; i < R; i++) {
        string s;
        cin >> s;
        for (int j = 0; j < C; j++) arr[i][j] = s[j] - '0';
    }
    int num = 0;
    for (int i = 0; i < R; i++) {
        for (int j = 0; j < C; j++) {
            if (arr[i][j] == 0 && id[i][j] == 0) {
                num++;
                area.push_back(dfs(i, j, num));
            }
        }
    }
    vector<int> used;
    for (int i = 0; i < R; i++) {
        for (int j = 0; j < C; j++) {
            if (arr[i][j] == 0) {
                cout << 0;
                continue;
            }
            used.clear();
            int sum = 1;
            for (int k = 0; k < 4; k++) {
                int nr = i + dr[k];
                int nc = j + dc[k];
                if (!inside(nr, nc)) continue;
                if (find(used.begin(), used.end(), id[nr][nc]) != used.end()) continue;
                used.push_back(id[nr][nc]);
                sum += area[id[nr][nc]];
            }
            cout << sum % 10;
        }
        cout << "\n";
    }
    return 0;
}
