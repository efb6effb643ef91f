// The standard headers that solutions expect of GCC's header of this name.
// One with a word after it is left out for a source that lacks that word.
#pragma once

#include <algorithm>
#include <array>  // array
#include <bitset>  // bitset
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>  // chrono
#include <climits>
#include <cmath>
#include <complex>  // complex
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>  // deque
#include <fstream>  // fstream
#include <functional>  // function
#include <iomanip>  // set
#include <iostream>
#include <limits>
#include <list>  // list
#include <map>  // map
#include <memory>  // _ptr
#include <numeric>
#include <optional>  // opt
#include <queue>  // queue
#include <random>  // 19937
#include <regex>  // regex
#include <set>  // set
#include <sstream>  // stringstream
#include <stack>  // stack
#include <string>
#include <tuple>
#include <unordered_map>  // unordered_m
#include <unordered_set>  // unordered_
#include <vector>
#if __cplusplus > 201703L && __has_include(<ranges>)
#include <ranges>
#endif
