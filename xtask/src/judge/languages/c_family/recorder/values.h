// Turns a program's values into JSON, and writes each container that has changed.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "recorder.h"

namespace gridjudge {

struct Limits {
    Size runs, late_runs, work, step_work, values, long_row, short_row, indices, letters, depth;

    Limits() {
        char* rest = std::getenv("GRIDJUDGE_LIMITS");
        for (Size* limit : {&runs, &late_runs, &work, &step_work, &values, &long_row, &short_row, &indices, &letters, &depth})
            *limit = std::strtoul(rest + 1, &rest, 10);
    }
};

inline std::string quoted(const std::string& text) {
    std::string json = "\"";
    for (unsigned char letter : text) {
        char escape[8];
        if (letter >= ' ' && letter != '"' && letter != '\\') json += static_cast<char>(letter);
        else json.append(escape, std::snprintf(escape, sizeof escape, "\\u%04x", letter));
    }
    return json + '"';
}

// A text to show, or the number of a container.
struct Value {
    std::string text;
    int number = 0;

    std::string json() const { return number ? std::to_string(number) : quoted(text); }
};

struct Known {
    int number = 0;
    Size length = 0;
    std::set<Size> indices;
    // A part is known by its key and not by its address, which changes when a vector grows.
    std::map<std::string, Known*> parts;
    std::string last_line;
};

struct Values {
    const Limits limits;
    std::FILE* const record = std::fopen(std::getenv("GRIDJUDGE_RECORD"), "wb");
    Size work = 0;
    int last_number = 0;
    // By address, type, and whether it is an array of that type.
    std::map<std::tuple<const void*, const Type*, bool>, Known*> by_address;
    // The length in bytes of each block on the heap.
    std::map<const void*, Size> blocks;
    std::map<std::string, std::set<Size>> used_indices;
    std::set<std::pair<const Known*, std::string>> seen;

    void write(const std::string& line) {
        work += line.size();
        std::fprintf(record, "%s\n", line.c_str());
    }
};

// Describes one value.
class Encoder final : public Description {
public:
    // `slot` is where its parent keeps it, if it is a part of another.
    Encoder(Values& values, std::string axis, Size depth, Known** slot = nullptr)
        : values(values), axis(std::move(axis)), depth(depth), slot(slot) {}

    Value encode(Thing value, const Size* sizes = nullptr) {
        values.work++;
        self = value;
        if (depth > values.limits.depth) word("<?>");
        else if (sizes && *sizes) rows(value, sizes);
        else value.type->describe(value.address, *this);
        return known ? finish() : result;
    }

    // What a pointer leads to is one thing, however many lead there.
    Encoder& by_reference() {
        is_shared = true;
        return *this;
    }

    void whole(long long value) override { result.text = std::to_string(value); }
    void natural(unsigned long long value) override { result.text = std::to_string(value); }
    void word(const char* word) override { result.text = word; }

    void real(double value) override {
        char digits[32];
        result.text.assign(digits, std::snprintf(digits, sizeof digits, "%.15g", value));
    }

    void text(char quote, const char* letters, Size count) override {
        result.text = quote + std::string(letters, std::min(count, values.limits.letters));
        result.text += count <= values.limits.letters ? std::string(1, quote) : "…";
    }

    // It is followed only where it is known to lead to something.
    void pointer(Thing target) override {
        const auto array_there = values.by_address.find({target.address, target.type, true});
        const auto block = values.blocks.find(target.address);
        const Size count = block == values.blocks.end() ? 0 : block->second / target.type->size;
        slot = nullptr;
        if (!target.address) word("NULL");
        else if (count == 1) result = Encoder(values, axis, depth + 1).by_reference().encode(target);
        else if (count > 1) array(target, count);
        else if (array_there != values.by_address.end()) array(target, array_there->second->length);
        else word("<pointer>");
    }

    void array(Thing first, Size count) override {
        start("array", count, first, true);
        for (Size at = wanted_from(0); at < count; at = wanted_from(at + 1)) item(at, nth(first, at * first.type->size));
    }

    void open(const char* its_kind, Size count) override { start(its_kind, count, self, false); }

    Size wanted_from(Size index) override {
        if (is_seen) return length;
        const bool is_flat = axis.back() != ']' && (cells.empty() || !cells[0].second.number);
        if (index < (is_flat ? values.limits.long_row : values.limits.short_row) || index >= length) return index;
        const auto far = known->indices.lower_bound(index);
        return far == known->indices.end() ? length - 1 : std::min(*far, length - 1);
    }

    void item(Size index, Thing value) override { add(std::to_string(index), axis + "[]", value); }
    void field(const char* name, Thing value) override { add(name, name, value); }

    bool entry(Thing key, Thing value) override {
        const Value name = Encoder(values, "key", depth + 1).encode(key);
        add(name.number ? "<" + std::to_string(cells.size()) + ">" : name.text, axis + "[]", value);
        return !is_seen && cells.size() < values.limits.long_row;
    }

private:
    Values& values;
    const std::string axis;
    const Size depth;
    Known** slot;
    Thing self{};
    Value result;
    Known* known = nullptr;
    bool is_seen = false;
    bool is_shared = false;
    std::string kind;
    Size length = 0;
    std::vector<std::pair<std::string, Value>> cells;

    static Thing nth(Thing first, Size bytes) { return {static_cast<const char*>(first.address) + bytes, first.type}; }

    void rows(Thing first, const Size* sizes) {
        if (!sizes[1]) return array(first, sizes[0] / first.type->size);
        start("array", sizes[0] / sizes[1], {first.address, nullptr}, true);
        for (Size at = wanted_from(0); at < length; at = wanted_from(at + 1))
            add(std::to_string(at), axis + "[]", nth(first, at * sizes[1]), sizes + 1);
    }

    void start(const char* its_kind, Size count, Thing first, bool is_array) {
        Known*& at_address = values.by_address[{first.address, first.type, is_array}];
        Known*& own = slot ? *slot : at_address;
        if (!own) own = new Known{++values.last_number, 0, {}, {}, {}};
        known = at_address = own;
        known->length = length = count;
        kind = its_kind;
        const std::set<Size>& used = values.used_indices[axis];
        known->indices.insert(used.begin(), used.end());
        // What is shown as a text has to be read each time.
        is_shared |= !known->last_line.empty();
        is_seen = !values.seen.emplace(known, axis).second && is_shared;
    }

    void add(const std::string& key, const std::string& inner_axis, Thing value, const Size* sizes = nullptr) {
        if (is_seen) return;
        Known* part = known->parts.count(key) ? known->parts[key] : nullptr;
        cells.emplace_back(key, Encoder(values, inner_axis, depth + 1, &part).encode(value, sizes));
        if (part) known->parts[key] = part;
    }

    // Pairs and plain structs are copied about as numbers are, so they are shown as one text.
    Value finish() {
        if (is_seen) return {"", known->number};
        const bool is_object = kind == "object";
        const auto is_text = [](const auto& cell) { return !cell.second.number; };
        const bool is_plain = (is_object || kind == "tuple") && !is_shared && std::all_of(cells.begin(), cells.end(), is_text);
        std::string parts;
        for (const auto& [key, value] : cells) {
            if (!parts.empty()) parts += ", ";
            parts += !is_plain ? "[" + quoted(key) + "," + value.json() + "]" : is_object ? key + ": " + value.text : value.text;
        }
        if (is_plain) return {is_object ? "{" + parts + "}" : "(" + parts + ")", 0};

        const std::string head = std::to_string(known->number) + "," + quoted(kind == "tuple" ? "list" : kind);
        const std::string line = "{\"container\":[" + head + "," + std::to_string(is_object ? cells.size() : length) + ",[" + parts + "]]}";
        if (line != known->last_line) values.write(known->last_line = line);
        return {"", known->number};
    }
};

}  // namespace gridjudge
