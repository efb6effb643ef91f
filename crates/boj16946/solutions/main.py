# Problem 16946: search each open region once, and give its size to the walls around it.
from collections import deque

n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]
# A broken wall reaches at least itself.
count = [[int(cell) for cell in row] for row in board]
seen = [[False] * m for _ in range(n)]


def search(start_y: int, start_x: int) -> None:
    queue = deque([(start_y, start_x)])
    seen[start_y][start_x] = True
    walls = []  # The second queue: the walls around this region, each once.
    size = 0
    while queue:
        y, x = queue.popleft()
        size += 1
        for ny, nx in ((y - 1, x), (y, x - 1), (y, x + 1), (y + 1, x)):
            if 0 <= ny < n and 0 <= nx < m and not seen[ny][nx]:
                # Mark a cell as it enters a queue, so that it cannot enter twice.
                seen[ny][nx] = True
                if board[ny][nx] == "0":
                    queue.append((ny, nx))
                else:
                    walls.append((ny, nx))
    for y, x in walls:
        count[y][x] += size
        seen[y][x] = False  # Another region may touch this wall too.


for i in range(n):
    for j in range(m):
        if board[i][j] == "0" and not seen[i][j]:
            search(i, j)

for row in count:
    print("".join([str(total % 10) for total in row]))
