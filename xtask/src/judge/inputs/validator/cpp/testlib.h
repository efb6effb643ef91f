// Our own header for validators. It offers the calls that validators make of testlib, and hands each
// to an engine that either reads an input or draws one.
#ifndef GRIDJUDGE_TESTLIB_H
#define GRIDJUDGE_TESTLIB_H

// Validators rely on testlib to include these.
#include <algorithm>
#include <array>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "engine.h"

#define GRIDJUDGE_LINE int line = __builtin_LINE()

class pattern {
  public:
    explicit pattern(std::string source) : source(std::move(source)) {}
    bool matches(const std::string& text) const { return gridjudge::matches(source, text); }
    const std::string& src() const { return source; }

  private:
    std::string source;
};

struct InStream {
    using Name = gridjudge::Name;

    // A pattern, in whichever form the validator gives it.
    struct Form {
        std::string source;
        Form(const char* source) : source(source) {}
        Form(std::string source) : source(std::move(source)) {}
        Form(const pattern& given) : source(given.src()) {}
    };

    int readInt(int low = INT_MIN, int high = INT_MAX, Name name = "", GRIDJUDGE_LINE) {
        return static_cast<int>(gridjudge::number({line, name}, low, high));
    }

    long long readLong(long long low = LLONG_MIN, long long high = LLONG_MAX, Name name = "", GRIDJUDGE_LINE) {
        return gridjudge::number({line, name}, low, high);
    }

    std::vector<int> readInts(int count, int low, int high, Name name = "", int = 1, GRIDJUDGE_LINE) {
        const std::vector<long long> values = gridjudge::numbers({line, name}, count, low, high);
        return std::vector<int>(values.begin(), values.end());
    }

    std::vector<long long> readLongs(int count, long long low, long long high, Name name = "", int = 1, GRIDJUDGE_LINE) {
        return gridjudge::numbers({line, name}, count, low, high);
    }

    double readDouble(double low = -HUGE_VAL, double high = HUGE_VAL, Name name = "", GRIDJUDGE_LINE) {
        return gridjudge::real({line, name}, low, high, 0, INT_MAX);
    }

    double readStrictDouble(double low, double high, int fewest_decimals, int most_decimals, Name name = "", GRIDJUDGE_LINE) {
        return gridjudge::real({line, name}, low, high, fewest_decimals, most_decimals);
    }

    std::string readToken(const Form& form = "[^]+", Name name = "", GRIDJUDGE_LINE) {
        return gridjudge::word({line, name}, form.source);
    }

    std::string readWord(const Form& form = "[^]+", Name name = "", GRIDJUDGE_LINE) {
        return readToken(form, name, line);
    }

    std::string readLine(const Form& form = "[^]*", Name name = "", GRIDJUDGE_LINE) {
        return gridjudge::rest_of_line({line, name}, form.source);
    }

    std::string readString(const Form& form = "[^]*", Name name = "", GRIDJUDGE_LINE) {
        return readLine(form, name, line);
    }

    char readChar(gridjudge::Call call = {__builtin_LINE(), ""}) { return gridjudge::letter(call); }

    char readChar(char wanted) {
        gridjudge::separator(wanted);
        return wanted;
    }

    char curChar() { return gridjudge::peek(); }
    char readSpace() { return readChar(' '); }
    void readEoln() { readChar('\n'); }
    bool eof() { return gridjudge::is_at_end(); }
    bool seekEof() { return eof(); }
    void readEof() { gridjudge::finish(); }
    void setTestCase(int) {}
};

static InStream inf;

inline void registerValidation(int = 0, char** = nullptr) { (void)inf; }
inline void setTestCase(int) {}
inline void unsetTestCase() {}

inline std::string format(const char* layout, ...) {
    char text[4096];
    va_list values;
    va_start(values, layout);
    std::vsnprintf(text, sizeof text, layout, values);
    va_end(values);
    return text;
}

template <class Value> std::string vtos(const Value& value) {
    std::ostringstream text;
    text << value;
    return text.str();
}

template <class Value> std::string toString(const Value& value) { return vtos(value); }

// The message is worked out only for a refusal, as most inputs have millions of checks.
#define ensuref(condition, ...) ((condition) ? (void)0 : gridjudge::refuse(::format(__VA_ARGS__)))
#define ensure(condition) ensuref(condition, "%s does not hold", #condition)

#endif
