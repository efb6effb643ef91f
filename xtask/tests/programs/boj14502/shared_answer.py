# Keeps the answer in a global, and spreads the virus by recursion.
import sys

read = sys.stdin.readline
n, m = map(int, read().split())
graph = [list(map(int, read().split())) for _ in range(n)]
temp = [[0] * m for _ in range(n)]
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]
result = 0


def virus(x: int, y: int) -> None:
    for i in range(4):
        nx = x + dx[i]
        ny = y + dy[i]
        if nx >= 0 and nx < n and ny >= 0 and ny < m and temp[nx][ny] == 0:
            temp[nx][ny] = 2
            virus(nx, ny)


def score() -> int:
    safe = 0
    for row in temp:
        safe += row.count(0)
    return safe


def wall(count: int, start: int) -> None:
    global result
    if count == 3:
        for i in range(n):
            temp[i] = graph[i][:]
        for i in range(n):
            for j in range(m):
                if graph[i][j] == 2:
                    virus(i, j)
        result = max(result, score())
        return
    for k in range(start, n * m):
        x = k // m
        y = k % m
        if graph[x][y] == 0:
            graph[x][y] = 1
            wall(count + 1, k + 1)
            graph[x][y] = 0


wall(0, 0)
print(result)
