// What one run has met, as a line of JSON on standard error. `protocol.rs` reads it.
#pragma once

#include <cstdio>

#include "site.h"

namespace gridjudge {

inline std::string json(const std::string& text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        char escape[8];
        const unsigned char code = static_cast<unsigned char>(letter);
        std::snprintf(escape, sizeof escape, "\\u%04x", code);
        quoted += code < ' ' || letter == '"' || letter == '\\' ? escape : std::string(1, letter);
    }
    return quoted + "\"";
}

inline std::string json(long long number) { return std::to_string(number); }

inline std::string json(bool truth) { return truth ? "true" : "false"; }

// Adds an item to what stands between the brackets of a list or an object.
inline void add(std::string& items, const std::string& item) { items += (items.empty() ? "" : ",") + item; }

template <class Value> void add(std::string& fields, const std::string& name, const Value& value) {
    add(fields, json(name) + ":" + json(value));
}

struct Transcript {
    std::string message;
    long long refusals = 0;
    std::string refused_lines;
    std::string values;
    bool is_finished = false;
    bool is_too_long = false;
    bool is_whole = true;
    bool asks_for_end = false;

    void add_value(const Site& site, long long line, const std::string& text) {
        add(values, "[" + json(static_cast<long long>(site.order)) + "," + json(line) + "," + json(text) + "]");
    }

    void print(const Sites& sites) const {
        std::string listed;
        for (const Site& site : sites.all) add(listed, "{" + fields_of(site) + "}");
        std::string fields;
        add(fields, "message", message);
        add(fields, "refusals", refusals);
        add(fields, "is_finished", is_finished);
        add(fields, "is_too_long", is_too_long);
        add(fields, "is_whole", is_whole);
        add(fields, "asks_for_end", asks_for_end);
        add(fields, "\"refused_lines\":[" + refused_lines + "]");
        add(fields, "\"values\":[" + values + "]");
        add(fields, "\"sites\":[" + listed + "]");
        std::fprintf(stderr, "\n{%s}\n", fields.c_str());
    }

    static std::string fields_of(const Site& site) {
        std::string fields;
        add(fields, "key", site.key);
        add(fields, "name", site.name);
        add(fields, "is_text", site.is_text);
        add(fields, "is_loose", site.pattern.is_loose());
        add(fields, "letters", site.pattern.letters());
        add(fields, "low", site.low);
        add(fields, "high", site.high);
        add(fields, "largest", site.largest);
        add(fields, "reads", site.reads);
        add(fields, "cells", site.most_cells);
        return fields;
    }
};

}  // namespace gridjudge
