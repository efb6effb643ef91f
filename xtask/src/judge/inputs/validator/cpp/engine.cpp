// Runs a validator backwards: where it would read a value, one is drawn and written. The same run can
// also read a given text. Either way, the input that the validator has seen goes to standard output.
#include "engine.h"

#include <iostream>

#include "drawer.h"
#include "reader.h"
#include "transcript.h"

namespace gridjudge {
namespace {

constexpr size_t BUFFER_BYTES = 1 << 16;

class Engine {
  public:
    Engine() {
        if (plan.text) reader.emplace(*plan.text);
    }

    long long number(Call call, Range range) {
        Site& site = enter(call, range);
        if (range.low > range.high) {
            refuse(site.name + " has no value in its range");
            stop();
        }
        const long long value = reader ? reader->number(site, range) : drawer.number(site, range);
        leave(site, value, std::to_string(value));
        return value;
    }

    std::vector<long long> numbers(Call call, int count, Range range) {
        std::vector<long long> values;
        drawer.list_length = count;
        for (int index = 0; index < count; index++) {
            if (index > 0) separator(' ');
            values.push_back(number(call, range));
        }
        drawer.list_length = 0;
        return values;
    }

    std::string text(Call call, const std::string& pattern, bool is_line) {
        Site& site = enter_text(call, pattern);

        std::optional<long long> length;
        if (const Site* other = sites.with_key(site.setting.length_of)) length = std::max(0LL, other->last);
        const std::string text = reader ? reader->word(site, is_line, length) : drawer.text(site, length);
        leave(site, static_cast<long long>(text.size()), text);
        const bool is_one_token = !text.empty() && text.find(' ') == std::string::npos;
        if (!site.pattern.matches(text) || !(is_line || is_one_token)) refuse(site.name + " must match " + pattern);
        if (is_line) separator('\n');
        return text;
    }

    // Letters that are read one by one make up one text, which is drawn whole and handed out.
    char letter(Call call) {
        if (!spelling) {
            if (reader && reader->is_at_end()) {
                finish();
                return static_cast<char>(EOF);
            }
            Site& site = enter_text(call, "[^]*");
            spelling = {&site, reader ? "" : drawer.text(site, std::nullopt), ""};
        }
        const size_t at = spelling->read.size();
        const char next = reader ? reader->letter() : at < spelling->drawn.size() ? spelling->drawn[at] : '\n';
        if (next == '\n') {
            separator(next);
        } else {
            spelling->read += next;
        }
        return next;
    }

    // Validators look ahead for optional whitespace, and a drawn input has none.
    char peek() const { return reader ? reader->peek() : '0'; }

    void separator(char letter) {
        end_spelling();
        if (reader) reader->separator(letter);
        write(std::string(1, letter));
        if (letter != '\n') return;
        drawer.start_line(++line);
        is_line_empty = true;
    }

    bool is_at_end() {
        transcript.asks_for_end = true;
        if (reader) return reader->is_at_end();
        if (spelling) return false;
        if (written != written_when_asked) rounds++;
        written_when_asked = written;
        return rounds > plan.rounds;
    }

    void finish() {
        end_spelling();
        if (reader) reader->finish();
        has_read_all = true;
    }

    void refuse(const std::string& message) {
        // A check that follows a line's end is about that line.
        const long long blamed = is_line_empty && !spelling && line > 0 ? line - 1 : line;
        if (transcript.refusals++ == 0) transcript.message = "line " + std::to_string(blamed + 1) + ": " + message;
        if (blamed != last_blamed) add(transcript.refused_lines, json(blamed));
        last_blamed = blamed;
        if (static_cast<size_t>(transcript.refusals) > plan.most_refusals) stop();
    }

    // Checks may follow `readEof`, so the run is over only when the validator has returned.
    void end() {
        transcript.is_finished = has_read_all;
        print();
    }

  private:
    struct Spelling {
        Site* site;
        std::string drawn;
        std::string read;
    };

    const Plan plan = read_plan(std::cin);
    Sites sites;
    Drawer drawer{plan};
    std::optional<Reader> reader;
    std::optional<Spelling> spelling;
    Transcript transcript;
    std::string buffer;
    size_t written = 0;
    size_t written_when_asked = SIZE_MAX;
    long long rounds = 0;
    long long line = 0;
    long long last_blamed = -1;
    bool is_line_empty = true;
    bool has_read_all = false;

    void end_spelling() {
        const std::optional<Spelling> ended = std::exchange(spelling, std::nullopt);
        if (ended) leave(*ended->site, static_cast<long long>(ended->read.size()), ended->read);
    }

    Site& enter_text(Call call, const std::string& pattern) {
        Site& site = sites.find(call, plan);
        if (!site.is_text || site.pattern.source != pattern) site.pattern = Pattern(pattern);
        site.is_text = true;
        return enter(call, {site.pattern.shortest(), site.pattern.longest()});
    }

    Site& enter(Call call, Range range) {
        end_spelling();
        Site& site = sites.find(call, plan);
        site.low = std::min(site.low, range.low);
        site.high = std::max(site.high, range.high);
        const bool may_end = !reader && is_line_empty && !plan.ending.empty() && site.key == plan.ending_site;
        if (may_end && ++rounds > plan.rounds) reader.emplace(plan.ending);
        return site;
    }

    void leave(Site& site, long long value, const std::string& text) {
        site.reads++;
        site.last = value;
        site.largest = std::max(site.largest, value);
        if (site.setting.is_size && !site.is_text) {
            for (size_t later = site.order + 1; later < sites.all.size(); later++) sites.all[later].start_again();
        }
        if (plan.lists_values) transcript.add_value(site, line, text);
        is_line_empty = false;
        write(text);
    }

    void write(const std::string& text) {
        written += text.size();
        transcript.is_too_long = written > plan.most_bytes;
        if (transcript.is_too_long) stop();
        buffer += text;
        if (buffer.size() >= BUFFER_BYTES) flush();
    }

    void flush() {
        std::fwrite(buffer.data(), 1, buffer.size(), stdout);
        buffer.clear();
    }

    void print() {
        flush();
        if (plan.text) {
            transcript.is_whole = reader->is_whole;
            if (!reader->complaint.empty()) transcript.message = reader->complaint;
        }
        transcript.print(sites);
        std::fflush(nullptr);
    }

    [[noreturn]] void stop() {
        print();
        std::_Exit(0);
    }
};

Engine& engine() {
    // It is never destroyed, as freeing a large input's tables would only take time.
    static Engine* const only = [] {
        std::ios::sync_with_stdio(false);
        Engine* made = new Engine;
        std::atexit([] { engine().end(); });
        return made;
    }();
    return *only;
}

}  // namespace

long long number(Call call, long long low, long long high) { return engine().number(call, {low, high}); }

std::vector<long long> numbers(Call call, int count, long long low, long long high) {
    return engine().numbers(call, count, {low, high});
}

// Its form is the statement's secret, so like a loose text it is drawn from the examples.
double real(Call call, double low, double high, int fewest_decimals, int most_decimals) {
    const std::string text = word(call, "[^]+");
    const size_t point = text.find('.');
    const int decimals = point == std::string::npos ? 0 : static_cast<int>(text.size() - point - 1);
    const double value = std::strtod(text.c_str(), nullptr);
    const bool is_number = text.find_first_not_of("-.0123456789") == std::string::npos;
    if (!is_number || value < low || value > high || decimals < fewest_decimals || decimals > most_decimals) {
        refuse("\"" + text + "\" is no number of the wanted range and form");
    }
    return value;
}

std::string word(Call call, const std::string& pattern) { return engine().text(call, pattern, false); }

std::string rest_of_line(Call call, const std::string& pattern) { return engine().text(call, pattern, true); }

char letter(Call call) { return engine().letter(call); }

char peek() { return engine().peek(); }

void separator(char letter) { engine().separator(letter); }

bool is_at_end() { return engine().is_at_end(); }

void finish() { engine().finish(); }

void refuse(const std::string& message) { engine().refuse(message); }

bool matches(const std::string& pattern, const std::string& text) { return Pattern(pattern).matches(text); }

}  // namespace gridjudge
