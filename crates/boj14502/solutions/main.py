# Problem 14502: try every three empty cells as walls, and let the virus spread on a copy.
from collections import deque
from itertools import combinations

n, m = map(int, input().split())
lab = [list(map(int, input().split())) for _ in range(n)]
empty = [(y, x) for y in range(n) for x in range(m) if lab[y][x] == 0]
viruses = [(y, x) for y in range(n) for x in range(m) if lab[y][x] == 2]


def spread(trial: list[list[int]]) -> None:
    queue = deque(viruses)  # One search, from all the viruses at once.
    while queue:
        y, x = queue.popleft()
        for ny, nx in ((y - 1, x), (y, x - 1), (y, x + 1), (y + 1, x)):
            if 0 <= ny < n and 0 <= nx < m and trial[ny][nx] == 0:
                trial[ny][nx] = 2
                queue.append((ny, nx))


best = 0
# Each set of three comes once, and not in all its six orders.
for walls in combinations(empty, 3):
    # Copy every row, or this trial would infect the next.
    trial = [row[:] for row in lab]
    for y, x in walls:
        trial[y][x] = 1
    spread(trial)
    best = max(best, sum(row.count(0) for row in trial))
print(best)
