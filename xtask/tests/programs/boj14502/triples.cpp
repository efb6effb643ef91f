// Three loops over a list of the empty cells.
#include <cstdio>
#include <cstring>
#include <vector>
using namespace std;

int n, m, lab[8][8], trial[8][8];

void spread(int y, int x) {
    int dy[4] = {-1, 0, 1, 0}, dx[4] = {0, 1, 0, -1};
    for (int d = 0; d < 4; d++) {
        int ny = y + dy[d], nx = x + dx[d];
        if (ny < 0 || nx < 0 || ny >= n || nx >= m || trial[ny][nx] != 0) continue;
        trial[ny][nx] = 2;
        spread(ny, nx);
    }
}

int main() {
    vector<int> empty, viruses;
    scanf("%d %d", &n, &m);
    for (int at = 0; at < n * m; at++) {
        scanf("%d", &lab[at / m][at % m]);
        if (lab[at / m][at % m] == 0) empty.push_back(at);
        if (lab[at / m][at % m] == 2) viruses.push_back(at);
    }
    int best = 0, count = empty.size();
    for (int a = 0; a < count; a++)
        for (int b = a + 1; b < count; b++)
            for (int c = b + 1; c < count; c++) {
                memcpy(trial, lab, sizeof lab);
                for (int wall : {empty[a], empty[b], empty[c]}) trial[wall / m][wall % m] = 1;
                for (int virus : viruses) spread(virus / m, virus % m);
                int safe = 0;
                for (int at = 0; at < n * m; at++) safe += trial[at / m][at % m] == 0;
                if (safe > best) best = safe;
            }
    printf("%d\n", best);
}
