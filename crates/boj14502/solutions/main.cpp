// Problem 14502: try every three empty cells as walls, and let the virus spread on a copy.
#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int DY[4] = {-1, 0, 0, 1};
const int DX[4] = {0, -1, 1, 0};
int n, m;
int lab[8][8], trial[8][8];
vector<pair<int, int>> empties, viruses;

int safeCells() {
    queue<pair<int, int>> cells;  // One search, from all the viruses at once.
    for (auto virus : viruses) cells.push(virus);
    while (!cells.empty()) {
        auto [y, x] = cells.front();
        cells.pop();
        for (int d = 0; d < 4; d++) {
            int ny = y + DY[d], nx = x + DX[d];
            if (ny < 0 || nx < 0 || ny >= n || nx >= m || trial[ny][nx] != 0) continue;
            trial[ny][nx] = 2;
            cells.push({ny, nx});
        }
    }

    int safe = 0;
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < m; x++) {
            if (trial[y][x] == 0) safe++;
        }
    }
    return safe;
}

int main() {
    cin >> n >> m;
    for (int y = 0; y < n; y++) {
        for (int x = 0; x < m; x++) {
            cin >> lab[y][x];
            if (lab[y][x] == 0) empties.push_back({y, x});
            if (lab[y][x] == 2) viruses.push_back({y, x});
        }
    }

    int best = 0, count = empties.size();
    // Each wall comes after the one before it, so no set of three is tried in six orders.
    for (int a = 0; a < count; a++) {
        for (int b = a + 1; b < count; b++) {
            for (int c = b + 1; c < count; c++) {
                // Work on a copy, or this trial would infect the next.
                memcpy(trial, lab, sizeof lab);
                for (auto [y, x] : {empties[a], empties[b], empties[c]}) trial[y][x] = 1;
                best = max(best, safeCells());
            }
        }
    }
    cout << best << '\n';
}
