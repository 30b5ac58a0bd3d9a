#include <wayfield/io/rules_file.hpp>

#include <wayfield/io/slope_text.hpp>

#include "rules/section.hpp"

namespace wayfield {
namespace {

using io::RuleEntry;
using io::Section;

std::vector<std::string> section_keys() {
    return {"cost",      "edge_kind_cost",  "grid",      "wrap",        "diagonals",    "diagonal_length",
            "step_cost", "touching",        "unit_size", "unit_radius", "climb",        "wall",
            "edge_cost", "one_way",         "portal",    "road_cost",   "closed_sides", "edge_kind",
            "gate",      "transition_cost", "key",       "lock",        "slope",        "max_slope"};
}

/// Whether a key under [cost] is more likely a setting that has strayed there than a terrain.
bool is_stray_setting(const std::string& key) {
    const std::set<std::string> also_terrains{"wall", "portal", "gate", "key", "lock", "slope"};
    return std::ranges::count(section_keys(), key) != 0 && !also_terrains.contains(key);
}

void apply_closed_sides(const RuleEntry& terrain, Rules& rules) {
    std::vector<Facing> sides;
    for (const RuleEntry& side : terrain.items()) sides.push_back(side.choice<Facing>());
    terrain.blame([&] { rules.closed_sides(terrain.key(), sides); });
}

void apply_named_rules(const std::string& key, const RuleEntry& entry, Rules& rules) {
    if (key == "cost") {
        for (const RuleEntry& terrain : entry.entries()) {
            if (is_stray_setting(terrain.key()))
                terrain.fail(
                    terrain.key(),
                    " belongs above [cost], since TOML puts all keys after a heading into its table");
            rules.cost(terrain.key(), terrain.amount());
        }
    } else if (key == "edge_kind_cost") {
        for (const RuleEntry& kind : entry.entries()) rules.edge_kind_cost(kind.key(), kind.amount());
    } else if (key == "road_cost") {
        for (const RuleEntry& kind : entry.entries())
            kind.blame([&, price = kind.amount()] { rules.road_cost(kind.key(), price); });
    } else if (key == "closed_sides") {
        for (const RuleEntry& terrain : entry.entries()) apply_closed_sides(terrain, rules);
    }
}

void apply_setting(const std::string& key, const RuleEntry& entry, Rules& rules) {
    if (key == "diagonals") {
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
    } else if (key == "slope") {
        entry.blame([&, text = entry.word()] { rules.slope(parse_slope(text)); });
    } else if (key == "max_slope") {
        rules.max_slope(entry.amount());
    } else if (key == "climb") {
        const std::vector<RuleEntry> rates = entry.items();
        if (rates.empty() || rates.size() > 2) entry.fail("climb must be UP or [UP, DOWN]");
        rules.climb(rates[0].amount(), rates.size() == 2 ? rates[1].amount() : 0);
    }
}

bool uses_heights(const Section& section) {
    return section.contains("climb") || section.contains("slope") || section.contains("max_slope");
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
        prices_climbing = uses_heights(top);

        std::vector<std::string> names;
        for (const RuleEntry& entry :
             top.contains("traveller") ? top.at("traveller").entries() : std::vector<RuleEntry>{}) {
            names.push_back(entry.key());
            Section own = entry.fields(section_keys());
            prices_climbing = prices_climbing || uses_heights(own);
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
        for (const auto& [key, entry] : section) {
            apply_named_rules(key, entry, rules);
            apply_setting(key, entry, rules);
        }
        io::apply_listed_rules(section, map, rules);
    }
    return rules;
}

}  // namespace wayfield
