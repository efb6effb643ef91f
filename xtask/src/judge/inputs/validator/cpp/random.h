// Random numbers that follow from a key alone, so that one line can be drawn again and the rest stay.
#pragma once

#include <algorithm>

namespace gridjudge {

using Key = unsigned long long;

// One step of SplitMix64.
inline Key mixed(Key key, Key more) {
    key = (key ^ more * 0xD6E8FEB86659FD93) + 0x9E3779B97F4A7C15;
    key = (key ^ (key >> 30)) * 0xBF58476D1CE4E5B9;
    key = (key ^ (key >> 27)) * 0x94D049BB133111EB;
    return key ^ (key >> 31);
}

struct Range {
    long long low;
    long long high;

    // It is cut to 2^63, so that it cannot wrap round to 0.
    Key count() const { return std::min(static_cast<Key>(high) - static_cast<Key>(low), (Key{1} << 63) - 1) + 1; }
    long long at(Key offset) const { return static_cast<long long>(static_cast<Key>(low) + offset); }
    long long any(Key key) const { return at(key % count()); }
    long long nearest(long long value) const { return std::max(low, std::min(high, value)); }
};

// Where `index` goes in a random permutation of `count` items, with no table: a bijection of the next
// power of two is repeated until it lands below `count` (cycle walking).
inline Key permuted(Key index, Key count, Key key) {
    int bits = 1;
    while (bits < 63 && (Key{1} << bits) < count) bits++;
    const Key mask = (Key{1} << bits) - 1;
    do {
        for (int round = 0; round < 3; round++) {
            const Key salt = mixed(key, round);
            index = (index * (salt | 1) + (salt >> 32)) & mask;
            index ^= index >> (bits / 2 + 1);
        }
    } while (index >= count);
    return index;
}

}  // namespace gridjudge
