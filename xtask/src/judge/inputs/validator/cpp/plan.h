// What the judge asks of one run. It comes on standard input; `protocol.rs` writes it.
#pragma once

#include <iomanip>
#include <istream>
#include <iterator>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace gridjudge {

// These three have the order of the enums in `protocol.rs`, which says what each value means.
enum class Shape { Uniform, Narrow, Highest, Lowest, Equal, Ascending, Descending, Ends, MostlyLowest, MostlyMiddle, MostlyHighest, Slope };

enum class Rule {
    Free, Differs, NotBelow, Above, NotAbove, Below, NonZero, Odd, Even, Distinct, Sorted, Rising, Falling,
    Points, UndirectedEdges, DirectedEdges, OrderedEdges, Parent, ParentAfterRoot, ZeroDiagonal, Symmetric,
    Neighbours, Predecessors, Chain, Star, Cycle, TwoChains
};

enum class Reuse { Never, Always };

// How the values of one site are drawn.
struct Setting {
    Rule rule = Rule::Free;
    // For a rule that compares: how many numbers back the other one is.
    int distance = 1;
    // The value, or for a text the length, that is wanted.
    std::optional<long long> parameter;
    bool is_size = false;
    // The site whose last value is the length of this one's text.
    std::string length_of;
    // If there are any, the only values or letters to use; and those to place once for each mention.
    std::vector<long long> common;
    std::vector<long long> rare;
    // How many values or letters the rare ones are spread over.
    long long cells = 0;
    // If there are any, the only whole texts to use.
    std::vector<std::string> words;
    // Whether several of them are joined, up to the length that is wanted.
    bool is_joined = false;
    // What all the cells on the border of its grid hold.
    std::optional<long long> frame;
    // A row, a column and a value, in turn, for each cell that is always the same.
    std::vector<long long> pins;
    // In place of the plan's.
    std::optional<Shape> shape;
    std::optional<Reuse> reuse;
};

struct Plan {
    // With a text, the run reads it, and changes as little as makes it fit. Without, it draws.
    std::optional<std::string> text;
    bool lists_values = false;
    unsigned long long seed = 0;
    Shape shape = Shape::Uniform;
    // Whether a parameter is only the most, after its first use.
    bool is_varied = false;
    // The parameter of each site that has none of its own.
    std::optional<long long> usual_parameter;
    size_t most_bytes = 0;
    size_t most_refusals = 0;
    // How many cases to draw, where the end of the file or a last line ends them.
    long long rounds = 1;
    // The site that reads the start of that last line, and the line.
    std::string ending_site;
    std::string ending;
    std::map<std::string, Setting> settings;
    // How often each line of the input has been refused in earlier runs.
    std::map<long long, int> refusals;
};

template <class Value> void read_item(std::istream& in, Value& value) { in >> value; }

inline void read_item(std::istream& in, std::string& text) { in >> std::quoted(text); }

template <class Value> void read_item(std::istream& in, std::optional<Value>& value) {
    bool is_given = false;
    long long number = 0;
    in >> is_given;
    if (is_given && in >> number) value = static_cast<Value>(number);
}

template <class Value> void read_item(std::istream& in, std::vector<Value>& values) {
    size_t count = 0;
    in >> count;
    values.resize(count);
    for (Value& value : values) read_item(in, value);
}

template <class... Values> void read_items(std::istream& in, Values&... values) { (read_item(in, values), ...); }

inline Plan read_plan(std::istream& in) {
    Plan plan;
    for (std::string word; in >> word;) {
        int variant = 0;
        if (word == "draw") {
            read_items(in, plan.seed, variant, plan.is_varied, plan.usual_parameter, plan.rounds);
            plan.shape = static_cast<Shape>(variant);
        } else if (word == "limits") {
            read_items(in, plan.most_bytes, plan.most_refusals);
        } else if (word == "ending") {
            read_items(in, plan.ending_site, plan.ending);
        } else if (word == "site") {
            read_item(in, word);
            Setting& setting = plan.settings[word];
            read_items(in, variant, setting.distance, setting.parameter, setting.is_size, setting.length_of);
            read_items(in, setting.common, setting.rare, setting.cells, setting.words, setting.is_joined);
            read_items(in, setting.frame, setting.pins, setting.shape, setting.reuse);
            setting.rule = static_cast<Rule>(variant);
        } else if (word == "refused") {
            long long line = 0;
            in >> line;
            in >> plan.refusals[line];
        } else if (word == "list-values") {
            plan.lists_values = true;
        } else if (word == "fit") {
            in.ignore();
            plan.text.emplace(std::istreambuf_iterator<char>(in), std::istreambuf_iterator<char>());
        }
    }
    return plan;
}

}  // namespace gridjudge
