// Keeps what has been drawn, for the sites whose values must be new, or must not be.
#pragma once

#include <unordered_set>

#include "random.h"
#include "site.h"

namespace gridjudge {

class Memory {
  public:
    explicit Memory(const Plan& plan) {
        for (const auto& entry : plan.settings) keeps_all |= entry.second.reuse == Reuse::Always;
    }

    // The value that the site is to have in place of `text`. `redraw` gives another.
    template <class Redraw> std::string value(Site& site, std::string text, Redraw redraw) {
        if (site.setting.reuse == Reuse::Never) {
            for (int attempt = 0; !used.insert(text).second && attempt < MOST_ATTEMPTS; attempt++) text = redraw();
        } else if (site.setting.reuse == Reuse::Always) {
            const auto& earlier = values[kind_of(site)];
            // None comes twice before all have come once.
            if (!earlier.empty()) text = earlier[permuted(site.reads % earlier.size(), earlier.size(), site.order)];
        }
        if (keeps_all && site.setting.reuse != Reuse::Always) {
            const Site*& first = sources[kind_of(site)];
            if (!first) first = &site;
            if (first == &site) values[kind_of(site)].push_back(text);
        }
        return text;
    }

    bool is_needed(const Site& site) const { return keeps_all || site.setting.reuse; }

  private:
    static constexpr int MOST_ATTEMPTS = 32;

    bool keeps_all = false;
    std::unordered_set<std::string> used;
    // For each kind of value: the first site that has drawn one, and what that has drawn.
    std::map<long long, const Site*> sources;
    std::map<long long, std::vector<std::string>> values;

    // Numbers are alike if they have the same bound, and all texts are.
    static long long kind_of(const Site& site) { return site.is_text ? LLONG_MIN : site.high; }
};

}  // namespace gridjudge
