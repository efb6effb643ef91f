# Numbers the regions with a queue, and then adds up the set of numbers around each wall.
import sys
from collections import deque

N, M = map(int, sys.stdin.readline().split())
graph = [list(map(int, sys.stdin.readline().strip())) for _ in range(N)]
group = [[0] * M for _ in range(N)]
sizes = {}
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]


def bfs(x: int, y: int, number: int) -> int:
    q = deque([(x, y)])
    group[x][y] = number
    cnt = 1
    while q:
        x, y = q.popleft()
        for k in range(4):
            nx = x + dx[k]
            ny = y + dy[k]
            if nx < 0 or nx >= N or ny < 0 or ny >= M:
                continue
            if graph[nx][ny] == 0 and group[nx][ny] == 0:
                group[nx][ny] = number
                q.append((nx, ny))
                cnt += 1
    return cnt


idx = 1
for i in range(N):
    for j in range(M):
        if graph[i][j] == 0 and group[i][j] == 0:
            sizes[idx] = bfs(i, j, idx)
            idx += 1

for i in range(N):
    line = []
    for j in range(M):
        total = 0
        if graph[i][j] == 1:
            near = set()
            for k in range(4):
                nx = i + dx[k]
                ny = j + dy[k]
                if 0 <= nx < N and 0 <= ny < M and group[nx][ny] != 0:
                    near.add(group[nx][ny])
            total = 1
            for number in near:
                total += sizes[number]
        line.append(str(total % 10))
    print("".join(line))
