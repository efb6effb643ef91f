// The patterns of validators, such as `[a-z]{1,10}` or `push|pop`. They are simpler than regular
// expressions: a run takes as many letters as it can, and never gives one back.
#pragma once

#include <algorithm>
#include <bitset>
#include <climits>
#include <set>
#include <string>
#include <vector>

namespace gridjudge {

constexpr long long UNBOUNDED = INT_MAX;

// Between `fewest` and `most` letters of one set.
struct Run {
    std::bitset<256> allowed;
    // The printable ones among them.
    std::vector<long long> letters;
    // It names what is left out, as `[^ ]` does, and so says little of what the statement allows.
    bool is_loose = false;
    long long fewest = 1;
    long long most = 1;
};

using Sequence = std::vector<Run>;

class Pattern {
  public:
    std::string source;
    // A text matches if it matches one of these.
    std::vector<Sequence> choices;

    Pattern() = default;

    explicit Pattern(const std::string& text) : source(text) {
        for (size_t at = 0; at < text.size(); at++) {
            if (text[at] == '\\' && at + 1 < text.size()) {
                signs.push_back({text[++at], true});
            } else if (text[at] != ' ') {
                signs.push_back({text[at], false});
            }
        }
        choices = parse_choices();
    }

    bool matches(const std::string& text) const {
        for (const Sequence& choice : choices) {
            if (matches(choice, text)) return true;
        }
        return false;
    }

    long long shortest() const {
        long long length = UNBOUNDED;
        for (const Sequence& choice : choices) length = std::min(length, sum(choice, &Run::fewest));
        return length;
    }

    long long longest() const {
        long long length = 0;
        for (const Sequence& choice : choices) length = std::max(length, sum(choice, &Run::most));
        return length;
    }

    bool is_loose() const {
        for (const Sequence& choice : choices) {
            for (const Run& run : choice) {
                if (run.is_loose) return true;
            }
        }
        return false;
    }

    // Those that it may have anywhere.
    std::string letters() const {
        std::set<char> all;
        for (const Sequence& choice : choices) {
            for (const Run& run : choice) all.insert(run.letters.begin(), run.letters.end());
        }
        return std::string(all.begin(), all.end());
    }

    static long long sum(const Sequence& runs, long long Run::*count) {
        long long total = 0;
        for (const Run& run : runs) total += run.*count;
        return std::min(total, UNBOUNDED);
    }

  private:
    struct Sign {
        char letter;
        bool is_escaped;
    };
    std::vector<Sign> signs;
    size_t next = 0;

    static bool matches(const Sequence& runs, const std::string& text) {
        size_t at = 0;
        for (const Run& run : runs) {
            long long taken = 0;
            while (taken < run.most && at < text.size() && run.allowed[static_cast<unsigned char>(text[at])]) {
                taken++;
                at++;
            }
            if (taken < run.fewest) return false;
        }
        return at == text.size();
    }

    bool has_more() const { return next < signs.size(); }

    bool is_next(char command) const {
        return has_more() && !signs[next].is_escaped && signs[next].letter == command;
    }

    bool take(char command) {
        const bool is_there = is_next(command);
        if (is_there) next++;
        return is_there;
    }

    unsigned char take_letter() { return static_cast<unsigned char>(signs[next++].letter); }

    std::vector<Sequence> parse_choices() {
        std::vector<Sequence> all;
        do {
            for (const Sequence& choice : parse_sequence()) all.push_back(choice);
        } while (take('|'));
        return all;
    }

    // A group multiplies out, so `a(b|c)` gives `ab` and `ac`.
    std::vector<Sequence> parse_sequence() {
        std::vector<Sequence> starts = {{}};
        while (has_more() && !is_next('|') && !is_next(')')) {
            std::vector<Sequence> endings;
            if (take('(')) {
                endings = parse_choices();
                take(')');
            } else {
                endings = {{parse_run()}};
            }
            std::vector<Sequence> longer;
            for (const Sequence& start : starts) {
                for (const Sequence& ending : endings) {
                    longer.push_back(start);
                    longer.back().insert(longer.back().end(), ending.begin(), ending.end());
                }
            }
            starts = longer;
        }
        return starts;
    }

    Run parse_run() {
        Run run;
        if (take('[')) {
            parse_set(run);
        } else {
            run.allowed.set(take_letter());
        }
        for (int letter = ' '; letter <= '~'; letter++) {
            if (run.allowed[letter]) run.letters.push_back(letter);
        }
        parse_counts(run);
        return run;
    }

    void parse_set(Run& run) {
        run.is_loose = take('^');
        while (has_more() && !take(']')) {
            const int first = take_letter();
            int last = first;
            if (take('-')) {
                if (has_more() && !is_next(']')) {
                    last = take_letter();
                } else {
                    run.allowed.set('-');
                }
            }
            for (int letter = first; letter <= last; letter++) run.allowed.set(letter);
        }
        if (run.is_loose) run.allowed.flip();
    }

    void parse_counts(Run& run) {
        if (take('?')) {
            run.fewest = 0;
        } else if (take('*')) {
            run.fewest = 0;
            run.most = UNBOUNDED;
        } else if (take('+')) {
            run.most = UNBOUNDED;
        } else if (take('{')) {
            run.fewest = parse_count();
            run.most = take(',') && !is_next('}') ? parse_count() : run.fewest;
            take('}');
        }
    }

    long long parse_count() {
        long long count = 0;
        while (has_more() && '0' <= signs[next].letter && signs[next].letter <= '9') {
            count = std::min(10 * count + (take_letter() - '0'), UNBOUNDED);
        }
        return count;
    }
};

}  // namespace gridjudge
