// What the header for validators asks of the engine, which is compiled once for all folders.
#ifndef GRIDJUDGE_ENGINE_H
#define GRIDJUDGE_ENGINE_H

#include <string>
#include <vector>

namespace gridjudge {

// What the validator calls a value. It lives only as long as the call.
struct Name {
    const char* text;
    Name(const char* text) : text(text) {}
    Name(const std::string& text) : text(text.c_str()) {}
};

// The place in the validator that asks for a value.
struct Call {
    int line;
    Name name;
};

long long number(Call call, long long low, long long high);
std::vector<long long> numbers(Call call, int count, long long low, long long high);
double real(Call call, double low, double high, int fewest_decimals, int most_decimals);
std::string word(Call call, const std::string& pattern);
std::string rest_of_line(Call call, const std::string& pattern);
char letter(Call call);
char peek();
void separator(char letter);
bool is_at_end();
void finish();

// Notes a broken rule. While an input is drawn it returns, so that one run finds all bad lines.
void refuse(const std::string& message);

bool matches(const std::string& pattern, const std::string& text);

}  // namespace gridjudge

#endif
