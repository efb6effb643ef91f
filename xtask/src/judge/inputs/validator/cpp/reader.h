// Reads a given text as the validator asks, and mends what does not fit: a value is moved into its
// range, what is missing is made up, and what is left over is dropped. A legal text needs no mending.
#pragma once

#include <cerrno>
#include <cstdio>
#include <cstdlib>

#include "random.h"
#include "site.h"

namespace gridjudge {

class Reader {
  public:
    explicit Reader(std::string text) : text(std::move(text)) {}

    // The first thing that was mended.
    std::string complaint;
    // Whether no value was made up or dropped.
    bool is_whole = true;

    long long number(const Site& site, Range range) {
        const std::string token = next_token();
        const long long value = range.nearest(std::strtoll(token.c_str(), nullptr, 10));
        if (std::to_string(value) != token) {
            const std::string bounds = std::to_string(range.low) + " to " + std::to_string(range.high);
            complain(site.name + " must be a whole number from " + bounds + ", not \"" + token + "\"");
        }
        return value;
    }

    std::string word(const Site& site, bool is_line, std::optional<long long> length) {
        std::string found = is_line ? up_to("\n") : next_token();
        const size_t most = length.value_or(site.pattern.longest());
        if (found.size() > most) {
            drop(site.name + " is too long");
            found.resize(most);
        }
        return found;
    }

    char letter() {
        if (is_at_end()) drop("a value is missing");
        const char next = is_at_end() ? '\n' : text[at];
        if (next != '\n') at++;
        return next;
    }

    char peek() const { return is_at_end() ? static_cast<char>(EOF) : text[at]; }

    void separator(char letter) {
        if (at < text.size() && text[at] == letter) {
            at++;
        } else if (letter == '\n') {
            drop("the line must end here");
            up_to("\n");
            at = std::min(at + 1, text.size());
        } else {
            drop("a value is missing");
        }
        if (letter == '\n') line++;
    }

    bool is_at_end() const { return at == text.size(); }

    void finish() {
        if (!is_at_end()) drop("the input must end here");
    }

  private:
    std::string text;
    size_t at = 0;
    long long line = 1;

    std::string up_to(const char* ends) {
        const size_t start = at;
        at = std::min(text.find_first_of(ends, at), text.size());
        return text.substr(start, at - start);
    }

    std::string next_token() {
        const std::string token = up_to(" \n");
        if (token.empty()) drop("a value is missing");
        return token;
    }

    void complain(const std::string& message) {
        if (complaint.empty()) complaint = "line " + std::to_string(line) + ": " + message;
    }

    void drop(const std::string& message) {
        is_whole = false;
        complain(message);
    }
};

}  // namespace gridjudge
