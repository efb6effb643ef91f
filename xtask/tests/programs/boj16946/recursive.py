# Labels each region with a recursive search.
import sys

sys.setrecursionlimit(10**7)
n, m = map(int, input().split())
board = [input() for _ in range(n)]
label = [[0] * (m + 1) for _ in range(n + 1)]
cells = [0]


def fill(y, x):
    label[y][x] = len(cells)
    size = 1
    for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
        if 0 <= ny < n and 0 <= nx < m and board[ny][nx] == "0" and not label[ny][nx]:
            size += fill(ny, nx)
    return size


for y in range(n):
    for x in range(m):
        if board[y][x] == "0" and not label[y][x]:
            cells.append(fill(y, x))

for y in range(n):
    row = []
    for x in range(m):
        if board[y][x] == "0":
            row.append("0")
            continue
        beside = {label[y - 1][x], label[y + 1][x], label[y][x - 1], label[y][x + 1]}
        row.append(str((1 + sum(cells[region] for region in beside)) % 10))
    print("".join(row))
