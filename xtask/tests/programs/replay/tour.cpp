#include <bits/stdc++.h>
using namespace std;

struct Box {
    int size;
    vector<int> parts;
};
int board[1001][1001];

int fact(int k) {
    if (k <= 1) return 1;
    return k * fact(k - 1);
}

int main() {
    int n;
    cin >> n;
    board[1][n] = 7;
    board[500][900] = board[1][n] + 1;
    queue<pair<int, int>> queue;
    queue.push({0, 1});
    queue.push({2, n});
    auto [y, x] = queue.front();
    queue.pop();
    priority_queue<int, vector<int>, greater<int>> heap;
    for (int item : {5, 2}) heap.push(item);
    map<string, int> ages;
    ages["kim"] = 20;
    set<int> seen{n};
    Box box{4, {}};
    box.size += n;
    string word = "ab";
    word += "c";
    stack<tuple<int, char>> pile;
    pile.push({1, 'z'});
    int row[n];
    for (int i = 0; i < n; i++) row[i] = i * i;
    int total = fact(n);
    if (total < 0) {
        total = 0;
    }
    cout << total + board[500][900] << '\n';
}
