// GCC's `__gcd` takes signed numbers, and that of libc++ refuses them. Many solutions call it.
#pragma once

#include <algorithm>
#include <numeric>

namespace std {
template <class Number> Number gridjudge_gcd(Number first, Number second) {
    return second == 0 ? first : gridjudge_gcd<Number>(second, first % second);
}
}  // namespace std

#define __gcd gridjudge_gcd
