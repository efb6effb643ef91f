// A site is one place in the validator that reads: a line of it, and the name that it gives.
#pragma once

#include <cctype>
#include <deque>
#include <set>
#include <unordered_map>
#include <utility>

#include "engine.h"
#include "pattern.h"
#include "plan.h"

namespace gridjudge {

struct Site {
    std::string key;
    std::string name;
    size_t order = 0;
    Setting setting;
    bool is_text = false;
    Pattern pattern;

    // For a text, these four are lengths. The bounds are the widest that were asked for.
    long long low = LLONG_MAX;
    long long high = LLONG_MIN;
    long long largest = LLONG_MIN;
    long long last = 0;
    long long reads = 0;
    long long most_cells = 0;

    // Where its next value or letter stands, since the last size that came before it.
    long long index = 0;
    long long row = -1;
    long long column = 0;
    long long last_line = -1;
    long long first_row_length = 0;
    std::set<std::pair<long long, long long>> pairs;
    std::unordered_map<long long, long long> rare_at;

    void start_again() {
        index = 0;
        row = -1;
        pairs.clear();
    }
};

class Sites {
  public:
    std::deque<Site> all;

    Site& find(Call call, const Plan& plan) {
        if (by_line.size() <= static_cast<size_t>(call.line)) by_line.resize(call.line + 1);
        for (Site* site : by_line[call.line]) {
            if (is_named(*site, call.name.text)) return *site;
        }
        Site& site = all.emplace_back();
        site.order = all.size() - 1;
        site.name = call.name.text;
        site.key = std::to_string(call.line) + ":";
        for (const char letter : site.name) {
            if (!is_digit(letter)) site.key += letter;
        }
        const auto setting = plan.settings.find(site.key);
        if (setting != plan.settings.end()) site.setting = setting->second;
        by_line[call.line].push_back(&site);
        return site;
    }

    const Site* with_key(const std::string& key) const {
        for (const Site& site : all) {
            if (site.key == key) return &site;
        }
        return nullptr;
    }

  private:
    std::vector<std::vector<Site*>> by_line;

    static bool is_digit(char letter) { return '0' <= letter && letter <= '9'; }

    // Digits do not count, as `row_1` and `row_2` are read by one loop.
    static bool is_named(const Site& site, const char* name) {
        const char* known = site.name.c_str();
        for (;; known++, name++) {
            while (is_digit(*known)) known++;
            while (is_digit(*name)) name++;
            if (*known != *name) return false;
            if (*name == '\0') return true;
        }
    }
};

}  // namespace gridjudge
