#include <wayfield/io/rules_file.hpp>

#include "rules/entry.hpp"

namespace wayfield {
namespace {

using io::RuleEntry;
using Section = std::map<std::string, RuleEntry>;

std::vector<std::string> section_keys() {
    return {"cost",      "edge_kind_cost", "grid",       "wrap",  "diagonals", "diagonal_length",
            "step_cost", "touching",       "unit_size",  "climb", "wall",      "edge_cost",
            "one_way",   "portal",         "unit_radius"};
}

/// A table with `from` and `to`.
struct Passage {
    Passage(RuleEntry table, const Map& map, std::vector<std::string> keys) : entry(std::move(table)) {
        keys.insert(keys.begin(), {"from", "to"});
        fields = entry.fields(keys);
        from = get("from").face(map);
        to = get("to").face(map);
        if (io::lowercase(entry.key()) != "portal" && !map.edge_between(from, to))
            entry.fail(map.label(from), " and ", map.label(to), " share no edge");
    }

    [[nodiscard]] bool has(const std::string& key) const { return fields.contains(key); }
    [[nodiscard]] const RuleEntry& get(const std::string& key) const {
        if (!has(key)) entry.fail("this ", entry.key(), " has no '", key, '\'');
        return fields.at(key);
    }

    RuleEntry entry;
    Section fields;
    FaceId from;
    FaceId to;
};

std::vector<RuleEntry> items_at(const Section& section, const std::string& key) {
    return section.contains(key) ? section.at(key).items() : std::vector<RuleEntry>{};
}

void apply_passages(const Section& section, const Map& map, Rules& rules) {
    for (const RuleEntry& item : items_at(section, "edge_cost")) {
        const Passage edge{item, map, {"cost", "back"}};
        rules.edge_cost(edge.from, edge.to, edge.get("cost").amount(),
                        edge.get(edge.has("back") ? "back" : "cost").amount());
    }
    for (const RuleEntry& item : items_at(section, "one_way")) {
        const Passage move{item, map, {}};
        rules.one_way(move.from, move.to);
    }
    for (const RuleEntry& item : items_at(section, "wall")) {
        const Passage wall{item, map, {}};
        rules.wall(wall.from, wall.to);
    }
    for (const RuleEntry& item : items_at(section, "portal")) {
        const Passage portal{item, map, {"cost", "two_way"}};
        rules.portal(portal.from, portal.to, portal.get("cost").amount());
        if (portal.has("two_way") && portal.get("two_way").flag())
            rules.portal(portal.to, portal.from, portal.get("cost").amount());
    }
}

void apply_setting(const std::string& key, const RuleEntry& entry, Rules& rules) {
    if (key == "cost") {
        for (const RuleEntry& terrain : entry.entries()) {
            if (std::ranges::count(section_keys(), terrain.key()) != 0 && terrain.key() != "wall" &&
                terrain.key() != "portal")
                terrain.fail(
                    terrain.key(),
                    " belongs above [cost], since TOML puts all keys after a heading into its table");
            rules.cost(terrain.key(), terrain.amount());
        }
    } else if (key == "edge_kind_cost") {
        for (const RuleEntry& kind : entry.entries()) rules.edge_kind_cost(kind.key(), kind.amount());
    } else if (key == "diagonals") {
        rules.diagonals(entry.choice<Diagonals>());
    } else if (key == "diagonal_length") {
        entry.blame([&, length = entry.amount()] { rules.diagonal_length(length); });
    } else if (key == "step_cost") {
        rules.step_cost(entry.choice<StepCost>());
    } else if (key == "touching") {
        rules.touching(entry.flag());
    } else if (key == "unit_size") {
        const double size = entry.amount();
        if (size < 1 || size > max_grid_side || size != std::floor(size))
            entry.fail("unit_size must be a whole number from 1 up");
        rules.unit_size(static_cast<int>(size));
    } else if (key == "unit_radius") {
        entry.blame([&, radius = entry.amount()] { rules.unit_radius(radius); });
    } else if (key == "climb") {
        const std::vector<RuleEntry> rates = entry.items();
        if (rates.empty() || rates.size() > 2) entry.fail("climb must be UP or [UP, DOWN]");
        rules.climb(rates[0].amount(), rates.size() == 2 ? rates[1].amount() : 0);
    }
}

/// toml++ limits the nesting of values, but would overflow the stack on a key of many thousand parts.
void refuse_deep_keys(const io::InputFile& file) {
    constexpr int most_parts = 256;
    for (const auto& [text, number] : file.lines()) {
        int parts = 1;
        char last = 0;
        for (const char character : text) {
            if (character == '=' || character == ',') parts = 1;
            if (character == '.' && last != '.' && ++parts > most_parts)
                file.fail_at(number, "keys nest more than ", most_parts, " deep");
            last = character;
        }
    }
}

}  // namespace

struct RulesFile::Content {
    Content(const std::filesystem::path& path, const std::string& traveller) : file(path) {
        refuse_deep_keys(file);
        try {
            table = toml::parse(file.text());
        } catch (const toml::parse_error& error) {
            file.fail_at(error.source().begin.line, "bad TOML: ", error.description());
        }
        std::vector<std::string> keys = section_keys();
        keys.emplace_back("traveller");
        const Section top = RuleEntry{file, table, {}}.fields(keys);
        sections.push_back(top);
        prices_climbing = top.contains("climb");

        std::vector<std::string> names;
        for (const RuleEntry& entry :
             top.contains("traveller") ? top.at("traveller").entries() : std::vector<RuleEntry>{}) {
            names.push_back(entry.key());
            Section own = entry.fields(section_keys());
            prices_climbing = prices_climbing || own.contains("climb");
            if (!traveller.empty() && entry.key() == traveller) sections.push_back(std::move(own));
        }
        if (traveller.empty() && !names.empty())
            file.fail("choose a traveller: ", io::listed(names),
                      "; an empty [traveller.NAME] has the shared rules alone", detail::Setting{"traveller"});
        if (sections.size() == 1 && !traveller.empty())
            file.fail("there is no traveller ", io::in_quotes(traveller), io::suggestion(traveller, names));
    }

    io::InputFile file;
    toml::table table;
    std::vector<Section> sections;
    bool prices_climbing = false;
};

RulesFile::RulesFile(const std::filesystem::path& path, const std::string& traveller)
    : content_(std::make_shared<Content>(path, traveller)) {}

ReadOptions RulesFile::complete(ReadOptions options) const {
    std::optional<GridKind> grid;
    Wrap wrap = Wrap::none;
    for (const Section& section : content_->sections) {
        if (section.contains("grid"))
            grid = section.at("grid").blame(
                [name = section.at("grid").word()] { return parse_grid_kind(name); });
        if (section.contains("wrap")) wrap = section.at("wrap").choice<Wrap>();
    }
    if (!options.grid) options.grid = grid;
    if (options.wrap == Wrap::none) options.wrap = wrap;
    return options;
}

bool RulesFile::prices_climbing() const {
    return content_->prices_climbing;
}

Rules RulesFile::rules_for(const Map& map, Rules rules) const {
    for (const Section& section : content_->sections) {
        for (const auto& [key, entry] : section) apply_setting(key, entry, rules);
        apply_passages(section, map, rules);
    }
    return rules;
}

}  // namespace wayfield
