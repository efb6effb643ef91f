# Builds the walls one at a time, and floods a copy of the lab.
n, m = map(int, input().split())
lab = [list(map(int, input().split())) for _ in range(n)]


def safe_cells():
    trial = [row[:] for row in lab]
    stack = [(y, x) for y in range(n) for x in range(m) if trial[y][x] == 2]
    while stack:
        y, x = stack.pop()
        for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if 0 <= ny < n and 0 <= nx < m and trial[ny][nx] == 0:
                trial[ny][nx] = 2
                stack.append((ny, nx))
    return sum(row.count(0) for row in trial)


def build(walls, start):
    if walls == 3:
        return safe_cells()
    best = 0
    for at in range(start, n * m):
        y, x = divmod(at, m)
        if lab[y][x] == 0:
            lab[y][x] = 1
            best = max(best, build(walls + 1, at + 1))
            lab[y][x] = 0
    return best


print(build(0, 0))
