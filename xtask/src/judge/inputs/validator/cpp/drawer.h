// Draws each value that the validator asks for, by the plan's shape and its site's rule.
#pragma once

#include <array>

#include "random.h"
#include "reuse.h"
#include "site.h"

namespace gridjudge {

class Drawer {
  public:
    explicit Drawer(const Plan& plan) : plan(plan), memory(plan) { start_line(0); }

    // How many numbers the list under way has, or 0 outside a list.
    long long list_length = 0;

    void start_line(long long number) {
        const auto refused = plan.refusals.find(number);
        line = number;
        refusals = refused == plan.refusals.end() ? 0 : refused->second;
        stream = mixed(mixed(plan.seed, line), refusals);
    }

    long long number(Site& site, Range range) {
        take_shape_of(site);
        long long value = 0;
        if (second_of_pair) {
            value = *std::exchange(second_of_pair, std::nullopt);
        } else if (site.setting.parameter || (plan.usual_parameter && site.setting.rule != Rule::Neighbours)) {
            value = as_asked(site, narrowed(site, range));
        } else {
            value = cell(site, range);
        }
        value = range.nearest(adjusted(site, value, range));
        if (memory.is_needed(site) && !site.setting.parameter) {
            const auto redraw = [&] { return std::to_string(narrowed(site, range).any(random())); };
            value = range.nearest(std::stoll(memory.value(site, std::to_string(value), redraw)));
        }
        std::rotate(recent.rbegin(), recent.rbegin() + 1, recent.rend());
        recent[0] = value;
        if (site.setting.is_size) {
            largest_size = std::max(largest_size, value);
            last_sizes = {last_sizes[1] ? last_sizes[1] : value, value};
        }
        return value;
    }

    std::string text(Site& site, std::optional<long long> length) {
        take_shape_of(site);
        // Short texts soon run out.
        const auto redraw = [&] {
            shape = Shape::Uniform;
            const bool is_free = !length && !site.setting.parameter;
            return any_text(site, is_free ? 2 * USUAL_LENGTH : length);
        };
        return memory.value(site, any_text(site, length), redraw);
    }

  private:
    // In a shape that is mostly one value, one in so many is another.
    static constexpr Key RARITY = 32;
    static constexpr long long NARROW_REACH = 4;
    static constexpr long long USUAL_LENGTH = 5;

    const Plan& plan;
    Memory memory;
    long long line = 0;
    int refusals = 0;
    Key stream = 0;
    Shape shape = Shape::Uniform;
    // The last numbers, the latest first.
    std::array<long long, 4> recent = {};
    long long largest_size = 1;
    std::array<long long, 2> last_sizes = {};
    std::optional<long long> second_of_pair;

    Key random() { return stream = mixed(stream, 1); }

    void take_shape_of(const Site& site) {
        shape = site.setting.shape.value_or(plan.shape);
        // The shape itself may be what breaks the rule.
        if (refusals > 0 && shape != Shape::Narrow) shape = Shape::Uniform;
    }

    Key key_of(const Site& site) const { return mixed(plan.seed, ~site.order); }

    size_t choice(const Site& site, size_t count) {
        if (shape == Shape::Lowest) return 0;
        return (shape == Shape::Equal ? key_of(site) : random()) % count;
    }

    std::string any_text(Site& site, std::optional<long long> length) {
        const std::vector<std::string>& words = site.setting.words;
        if (site.setting.is_joined) return joined(site);
        if (!words.empty()) return words[choice(site, words.size())];

        const Sequence& runs = site.pattern.choices[choice(site, site.pattern.choices.size())];
        const Range lengths = {Pattern::sum(runs, &Run::fewest), Pattern::sum(runs, &Run::most)};
        if (!length) length = as_asked(site, lengths);
        long long spare = std::min<long long>(lengths.nearest(*length), plan.most_bytes + 1) - lengths.low;
        std::string text;
        for (size_t at = 0; at < runs.size(); at++) {
            const long long extra = share(runs, at, spare);
            spare -= extra;
            for (long long count = runs[at].fewest + extra; count > 0; count--) {
                text += letter(site, runs[at], count == 1 || text.empty() || text.back() == ' ');
            }
        }
        return text;
    }

    // One word, and then more for as long as some fit.
    std::string joined(const Site& site) {
        const std::vector<std::string>& words = site.setting.words;
        const size_t length = std::min<size_t>(as_asked(site, {1, site.pattern.longest()}), plan.most_bytes + 1);
        std::string text = words[choice(site, words.size())];
        for (size_t misses = 0; misses < 2 * words.size();) {
            const std::string& word = words[random() % words.size()];
            const bool fits = !word.empty() && text.size() + word.size() <= length;
            if (fits) text += word;
            misses = fits ? 0 : misses + 1;
        }
        return text;
    }

    // How many of the spare letters this run takes. It leaves no more than the later runs can hold.
    long long share(const Sequence& runs, size_t at, long long spare) {
        long long later = 0;
        for (size_t other = at + 1; other < runs.size(); other++) later += runs[other].most - runs[other].fewest;
        const long long most = std::min(spare, runs[at].most - runs[at].fewest);
        return Range{std::min(most, std::max(0LL, spare - later)), most}.any(random());
    }

    // Statements seldom allow a space at an end or two in a row, though their validators may.
    char letter(Site& site, const Run& run, bool is_space_odd) {
        const std::vector<long long>& letters = site.setting.common.empty() ? run.letters : site.setting.common;
        if (letters.empty()) return '?';
        long long drawn = symbol(site, letters);
        if (drawn == ' ' && is_space_odd) drawn = letters.back();
        return static_cast<char>(drawn);
    }

    long long as_asked(const Site& site, Range range) {
        const long long wanted = range.nearest(site.setting.parameter.value_or(plan.usual_parameter.value_or(USUAL_LENGTH)));
        const bool is_free = plan.is_varied && (site.reads > 0 || refusals > 0);
        long long value = is_free ? Range{std::min(wanted, range.nearest(1)), wanted}.any(random()) : wanted;
        if (!site.is_text && !site.setting.common.empty()) value = nearest_below(site.setting.common, value);
        return value;
    }

    static long long nearest_below(const std::vector<long long>& sorted, long long value) {
        const auto above = std::upper_bound(sorted.begin(), sorted.end(), value);
        return above == sorted.begin() ? *above : *(above - 1);
    }

    long long cell(Site& site, Range range) {
        if (!site.setting.common.empty()) return symbol(site, site.setting.common);
        enter_cell(site);
        const std::vector<long long>& pins = site.setting.pins;
        for (size_t at = 2; at < pins.size(); at += 3) range.low += pins[at] == range.low && range.low < range.high;
        const long long value = fixed_value(site).value_or(by_rule(site, range));
        leave_cell(site);
        return value;
    }

    long long symbol(Site& site, const std::vector<long long>& symbols) {
        enter_cell(site);
        const Setting& setting = site.setting;
        // Where the border is fixed, the cells within it are known once the first row has ended.
        if (site.index == 0) site.rare_at.clear();
        if (setting.frame ? site.row == 1 && site.column == 0 : site.index == 0) place_rare(site);
        const auto rare = setting.rare.empty() ? site.rare_at.end() : site.rare_at.find(site.index);
        const Range places = {0, static_cast<long long>(symbols.size()) - 1};
        const bool is_rare = rare != site.rare_at.end();
        const long long value = fixed_value(site).value_or(is_rare ? rare->second : symbols[places.nearest(by_rule(site, places))]);
        leave_cell(site);
        return value;
    }

    // What a cell must hold for being pinned, or on the border.
    std::optional<long long> fixed_value(const Site& site) const {
        const std::vector<long long>& pins = site.setting.pins;
        for (size_t at = 0; at < pins.size(); at += 3) {
            if (pins[at] == site.row && pins[at + 1] == site.column) return pins[at + 2];
        }
        return is_framed(site, site.row, site.column) ? site.setting.frame : std::nullopt;
    }

    bool is_framed(const Site& site, long long row, long long column) const {
        // Of the last two sizes, the one that is not the length of a row is their number.
        const long long rows = last_sizes[last_sizes[1] == site.first_row_length ? 0 : 1];
        const bool is_inside = 0 < row && row < rows - 1 && 0 < column && column < site.first_row_length - 1;
        return site.setting.frame && !is_inside;
    }

    void place_rare(Site& site) {
        const Setting& setting = site.setting;
        const long long width = std::max(1LL, site.first_row_length);
        for (long long turn = 0; site.rare_at.size() < setting.rare.size() && turn < setting.cells; turn++) {
            const long long cell = permuted(turn, setting.cells, mixed(key_of(site), line));
            if (!is_framed(site, cell / width, cell % width)) site.rare_at.emplace(cell, setting.rare[site.rare_at.size()]);
        }
    }

    void enter_cell(Site& site) {
        if (site.last_line == line) return;
        site.last_line = line;
        if (site.row == 0) site.first_row_length = site.column;
        site.row++;
        site.column = 0;
    }

    static void leave_cell(Site& site) {
        site.column++;
        site.index++;
        site.most_cells = std::max(site.most_cells, site.index);
    }

    long long by_rule(Site& site, Range range) {
        switch (site.setting.rule) {
            case Rule::Distinct: return distinct(site, range);
            case Rule::Rising: return spread(site, range, true);
            case Rule::Falling: return range.high - (spread(site, range, true) - range.low);
            case Rule::Sorted: return shape == Shape::Equal ? shaped(site, range) : spread(site, range, false);
            case Rule::Points: return first_of(unused_pair(site, range, false));
            case Rule::UndirectedEdges:
            case Rule::DirectedEdges:
            case Rule::OrderedEdges: return first_of(edge(site, range));
            case Rule::Chain:
            case Rule::Star:
            case Rule::Cycle:
            case Rule::TwoChains: return first_of(regular_edge(site, range));
            case Rule::Parent: return range.low + parent(site.index + 1);
            case Rule::ParentAfterRoot: return site.index == 0 ? range.low : std::max(range.low + 1, 0LL) + parent(site.index);
            case Rule::Neighbours: return neighbour(site, range);
            case Rule::Predecessors: return site.row > 0 && site.column == 0 ? neighbour(site, range) : range.low;
            case Rule::ZeroDiagonal:
            case Rule::Symmetric: return matrix_entry(site, range);
            default: return shaped(site, narrowed(site, range));
        }
    }

    // The part of the range that a comparing rule leaves.
    Range narrowed(const Site& site, Range range) const {
        const long long other = recent[site.setting.distance - 1];
        switch (site.setting.rule) {
            case Rule::NotBelow: return {range.nearest(other), range.high};
            case Rule::Above: return {other < range.high ? range.nearest(other + 1) : range.high, range.high};
            case Rule::NotAbove: return {range.low, range.nearest(other)};
            case Rule::Below: return {range.low, other > range.low ? range.nearest(other - 1) : range.low};
            default: return range;
        }
    }

    // Moves a value by one, if its rule forbids it.
    long long adjusted(const Site& site, long long value, Range range) const {
        const Rule rule = site.setting.rule;
        const bool is_forbidden = (rule == Rule::Differs && value == recent[site.setting.distance - 1]) ||
                                  (rule == Rule::NonZero && value == 0) || (rule == Rule::Odd && value % 2 == 0) ||
                                  (rule == Rule::Even && value % 2 != 0);
        if (!is_forbidden) return value;
        return value < range.high ? value + 1 : value - 1;
    }

    long long shaped(const Site& site, Range range) {
        switch (shape) {
            case Shape::Uniform: return range.any(random());
            case Shape::Narrow: return narrow(range).any(random());
            case Shape::Highest: return range.high;
            case Shape::Lowest: return range.low;
            case Shape::Equal: return range.any(key_of(site));
            case Shape::Ascending: return spread(site, range, false);
            case Shape::Descending: return range.high - (spread(site, range, false) - range.low);
            case Shape::Ends: return random() % 2 ? range.low : range.high;
            case Shape::MostlyLowest: return mostly(range.low, range);
            case Shape::MostlyMiddle: return mostly(range.at(range.count() / 2), range);
            case Shape::MostlyHighest: return mostly(range.high, range);
            case Shape::Slope: return range.at(range.count() - 1 - (site.row + site.column) % range.count());
        }
        return range.low;
    }

    // The few values nearest to 0.
    static Range narrow(Range range) {
        const long long centre = range.nearest(0);
        const long long low = centre - range.low > NARROW_REACH ? centre - NARROW_REACH : range.low;
        const long long high = range.high - centre > NARROW_REACH ? centre + NARROW_REACH : range.high;
        return {low, high};
    }

    long long mostly(long long usual, Range range) { return random() % RARITY ? usual : range.any(random()); }

    // Values that rise through the range, each in a step of its own.
    long long spread(const Site& site, Range range, bool is_strict) {
        const Key length = list_length > 0 ? list_length : largest_size;
        const Key place = list_length > 0 ? site.column % length : site.index;
        const bool is_dense = shape == Shape::Narrow || shape == Shape::Lowest;
        const Key step = is_dense ? std::min<Key>(2, range.count() / length) : range.count() / length;
        if (step > 0) return range.at(place % (range.count() / step) * step + random() % step);
        return range.at(is_strict ? place % range.count() : place % length * range.count() / length);
    }

    long long distinct(const Site& site, Range range) {
        const Key count = range.count();
        const Key place = site.index % count;
        const Key key = mixed(mixed(key_of(site), site.index / count), site.reads - site.index);
        switch (shape) {
            case Shape::Ascending:
            case Shape::Lowest: return range.at(place);
            case Shape::Descending:
            case Shape::Highest: return range.at(count - 1 - place);
            case Shape::Narrow: {
                const Key block = 2 * NARROW_REACH;
                const Key start = place - place % block;
                return range.at(start + permuted(place % block, std::min(block, count - start), key));
            }
            default: return range.at(permuted(place, count, site.is_text ? key_of(site) : key));
        }
    }

    using Pair = std::pair<long long, long long>;

    long long first_of(Pair pair) {
        second_of_pair = pair.second;
        return pair.first;
    }

    Pair unused_pair(Site& site, Range range, bool is_edge) {
        const double count = static_cast<double>(range.count());
        const bool is_any_left = site.pairs.size() < (is_edge ? count * (count - 1) / 2 : count * count);
        Pair pair = {range.low, range.high};
        for (int attempt = 0; is_any_left; attempt++) {
            const Range from = shape == Shape::Narrow && attempt < NARROW_REACH ? narrow(range) : range;
            pair = {from.any(random()), from.any(random())};
            if (is_edge && pair.first > pair.second) std::swap(pair.first, pair.second);
            if (is_edge && pair.first == pair.second) continue;
            if (site.pairs.insert(pair).second) break;
        }
        return pair;
    }

    // An earlier vertex, counted from 0: the shape makes the tree a path, a star or a random one.
    long long parent(long long vertex) {
        switch (shape) {
            case Shape::Ascending:
            case Shape::Descending:
            case Shape::Highest: return vertex - 1;
            case Shape::Lowest:
            case Shape::Equal: return 0;
            default: return Range{0, vertex - 1}.any(random());
        }
    }

    // The parent, and then the children. All vertices have the same number of those, as in a heap.
    long long neighbour(const Site& site, Range range) const {
        const bool is_star = plan.shape == Shape::Lowest || plan.shape == Shape::Equal;
        const bool is_path = plan.shape == Shape::Highest || plan.shape == Shape::Ascending;
        const long long children = is_star ? range.high : is_path ? 1 : 2 + key_of(site) % 3;
        const long long vertex = site.row;
        const long long child = vertex == 0 ? site.column + 1 : site.column;
        if (child == 0) return (vertex - 1) / children + 1;
        const long long number = vertex * children + child + 1;
        return child <= children && number <= range.high ? number : range.low;
    }

    // A spanning tree comes first, and all edges run forwards and differ. So the graph is simple,
    // connected and free of directed cycles, and with one edge fewer than vertices it is a tree.
    Pair edge(Site& site, Range range) {
        const Key vertex = site.pairs.size() + 1;
        Pair pair;
        if (vertex < range.count()) {
            pair = {range.at(parent(vertex)), range.at(vertex)};
            site.pairs.insert(pair);
        } else {
            pair = unused_pair(site, range, true);
        }
        const Rule rule = site.setting.rule;
        if (rule == Rule::OrderedEdges || plan.shape == Shape::Ascending) return pair;
        pair = {label(site, range, pair.first), label(site, range, pair.second)};
        if (rule == Rule::UndirectedEdges && random() % 2) std::swap(pair.first, pair.second);
        return pair;
    }

    static Pair regular_edge(const Site& site, Range range) {
        const Key vertices = range.count();
        if (vertices < 4) return {range.low, range.high};
        const Key from = site.index % (vertices - 1);
        switch (site.setting.rule) {
            case Rule::Star: return {range.low, range.at(from + 1)};
            case Rule::Cycle: return {range.at(site.index % vertices), range.at((site.index + 1) % vertices)};
            // The second half is closed to a cycle, so that there are as many edges as in a tree.
            case Rule::TwoChains: return {from + 1 == vertices / 2 ? range.high : range.at(from), range.at(from + 1)};
            default: return {range.at(from), range.at(from + 1)};
        }
    }

    // The first vertex keeps its number, as it is often the root.
    long long label(const Site& site, Range range, long long vertex) const {
        if (vertex == range.low) return vertex;
        return range.at(1 + permuted(vertex - range.low - 1, range.count() - 1, key_of(site)));
    }

    long long matrix_entry(const Site& site, Range range) {
        if (site.row == site.column) return range.nearest(0);
        // A weight of 0 would mean no edge. With two values, it is a table of edges.
        if (range.low == 0 && range.high > 1) range.low = 1;
        if (site.setting.rule == Rule::ZeroDiagonal) return shaped(site, range);
        const Key key = mixed(mixed(key_of(site), std::min(site.row, site.column)), std::max(site.row, site.column));
        if (plan.shape == Shape::Highest) return range.high;
        if (plan.shape == Shape::Lowest) return range.low;
        return (plan.shape == Shape::Narrow ? narrow(range) : range).any(key);
    }
};

}  // namespace gridjudge
