# The longest rising stretch.
import sys


def solve() -> None:
    n = int(sys.stdin.readline())
    numbers = list(map(int, sys.stdin.readline().split()))
    best = length = 1
    for i in range(1, n):
        length = length + 1 if numbers[i] > numbers[i - 1] else 1
        best = max(best, length)
    print(best)


solve()
