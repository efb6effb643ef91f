// Baekjoon 14502, the conventional way: try every triple of walls, flood on a bitboard.
// Cell (r, c) is bit 8r + c.  Build: g++ -O2 bitboard_14502.cpp
// With --time it prints the median milliseconds of solve() alone, in place of the answer.
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <vector>

using Board = std::uint64_t;
constexpr Board NOT_FIRST_COLUMN = 0xFEFEFEFEFEFEFEFE;
constexpr Board NOT_LAST_COLUMN = 0x7F7F7F7F7F7F7F7F;

static Board neighbours(Board b) {
    return (b << 1 & NOT_FIRST_COLUMN) | (b >> 1 & NOT_LAST_COLUMN) | b << 8 | b >> 8;
}

// The cells of `open` that the virus never reaches.
static Board safe_cells(Board open, Board virus) {
    for (Board front = virus; front; open ^= front) front = neighbours(front) & open;
    return open;
}

static int solve(Board empty, Board virus) {
    Board cell[64];
    int count = 0, best = 0;
    for (Board rest = empty; rest; rest &= rest - 1) cell[count++] = rest & -rest;
    for (int a = 0; a < count; a++)
        for (int b = a + 1; b < count; b++)
            for (int c = b + 1; c < count; c++) {
                Board safe = safe_cells(empty ^ cell[a] ^ cell[b] ^ cell[c], virus);
                if (safe) best = std::max(best, __builtin_popcountll(safe));
            }
    return best;
}

// The boards and the answer are volatile, so that every call is really made.
static double median_milliseconds(volatile Board empty, volatile Board virus) {
    using Clock = std::chrono::steady_clock;
    std::vector<double> times;
    for (const auto deadline = Clock::now() + std::chrono::milliseconds(300); Clock::now() < deadline;) {
        const auto start = Clock::now();
        [[maybe_unused]] volatile int answer = solve(empty, virus);
        times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

int main(int argc, char **argv) {
    int rows, columns;
    if (std::scanf("%d %d", &rows, &columns) != 2) return 1;
    Board empty = 0, virus = 0;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) {
            int value;
            if (std::scanf("%d", &value) != 1) return 1;
            if (value == 0) empty |= Board{1} << (8 * r + c);
            if (value == 2) virus |= Board{1} << (8 * r + c);
        }
    if (argc > 1 && std::strcmp(argv[1], "--time") == 0) std::printf("%f\n", median_milliseconds(empty, virus));
    else std::printf("%d\n", solve(empty, virus));
}
