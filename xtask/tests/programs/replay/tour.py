import heapq
from collections import deque


class Box:
    def __init__(self, size):
        self.size = size


def fact(k):
    if k <= 1:
        return 1
    return k * fact(k - 1)


n = int(input())
board = [[0] * 1001 for _ in range(1001)]
board[1][n] = 7
board[500][900] = board[1][n] + 1
queue = deque([(0, 1)])
queue.append((2, n))
y, x = queue.popleft()
heap = []
for item in [5, 2]:
    heapq.heappush(heap, item)
ages = {}
ages["kim"] = 20
seen = {n}
box = Box(4)
box.size += n
word = "ab"
word += "c"
total = fact(n)
if total < 0:
    total = 0
print(total + board[500][900])
