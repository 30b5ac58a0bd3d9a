// The keys of a rules file that hold for all, or for one traveller.
#pragma once

#include "rules/entry.hpp"

namespace wayfield::io {

using Section = std::map<std::string, RuleEntry>;

inline std::vector<RuleEntry> items_at(const Section& section, const std::string& key) {
    return section.contains(key) ? section.at(key).items() : std::vector<RuleEntry>{};
}

/// One table of a list such as [[wall]].
struct ListedRule {
    ListedRule(RuleEntry table, const std::vector<std::string>& keys)
        : entry(std::move(table)), fields(entry.fields(keys)) {}

    [[nodiscard]] bool has(const std::string& key) const { return fields.contains(key); }
    [[nodiscard]] const RuleEntry& get(const std::string& key) const {
        if (!has(key)) entry.fail("this ", entry.key(), " has no '", key, '\'');
        return fields.at(key);
    }
    /// Whether it has this key, which stands in place of `from` and `to`.
    [[nodiscard]] bool has_instead_of_ends(const std::string& key) const {
        if (has(key) == (has("from") || has("to")))
            entry.fail("this ", entry.key(), " needs either '", key, "', or else 'from' and 'to'");
        return has(key);
    }
    [[nodiscard]] std::pair<FaceId, FaceId> ends(const Map& map) const {
        return {get("from").face(map), get("to").face(map)};
    }
    [[nodiscard]] std::pair<FaceId, FaceId> neighbors(const Map& map, std::pair<FaceId, FaceId> faces) const {
        if (!map.edge_between(faces.first, faces.second))
            entry.fail(map.label(faces.first), " and ", map.label(faces.second), " share no edge");
        return faces;
    }
    [[nodiscard]] std::pair<FaceId, FaceId> neighbors(const Map& map) const {
        return neighbors(map, ends(map));
    }

    RuleEntry entry;
    Section fields;
};

/// The lists: edges, portals, transitions, gates, keys and locks.
void apply_listed_rules(const Section& section, const Map& map, Rules& rules);

}  // namespace wayfield::io
