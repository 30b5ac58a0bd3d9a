// Rules in a TOML file, whose keys docs/rules.md lists.
#pragma once

#include <wayfield/io/read_map.hpp>
#include <wayfield/rules.hpp>

namespace wayfield {

/// The rules at the top of a file, followed by one traveller's. All errors name the file and the line.
class RulesFile {
public:
    /// `traveller` is empty only if the file names none. Throws `Error` for bad TOML, or an unknown key
    /// or traveller.
    explicit RulesFile(const std::filesystem::path& path, const std::string& traveller = {});

    /// The options, with the file's grid and wrap where they have none.
    [[nodiscard]] ReadOptions complete(ReadOptions options) const;
    /// The file's rules on top of `rules`. Throws `Error` for a bad value, or a position that the map lacks.
    [[nodiscard]] Rules rules_for(const Map& map, Rules rules = {}) const;

    /// Not part of the stable interface. Whether the file prices climbing or slopes, for any of its
    /// travellers.
    [[nodiscard]] bool prices_climbing() const;

private:
    struct Content;
    std::shared_ptr<const Content> content_;
};

}  // namespace wayfield
