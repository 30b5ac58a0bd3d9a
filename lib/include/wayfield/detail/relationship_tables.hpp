// The offset table of any relationship: one of the nine, or a variant derived from them at compile time.
#pragma once

#include <tuple>

#include <wayfield/detail/offset_tables.hpp>
#include <wayfield/relationship.hpp>

namespace wayfield::detail {

/// The most parts that any relationship gives on a tiling.
inline constexpr std::size_t most_related = 12;

template <Tiling tiling, Relationship relationship>
constexpr auto plain_table() {
    using Tables = Offsets<tiling>;
    return std::get<static_cast<std::size_t>(relationship)>(
        std::tie(Tables::neighbors, Tables::borders, Tables::corners, Tables::joins, Tables::continues,
                 Tables::endpoints, Tables::touches, Tables::protrudes, Tables::adjacent));
}

/// One row of a variant's table, and how much of it is filled.
template <Tiling tiling, Relationship variant>
constexpr auto variant_row(std::size_t row) {
    constexpr auto outward = plain_table<tiling, shared_part(variant)>();
    constexpr auto back = plain_table<tiling, inverse(shared_part(variant))>();
    const Coordinate self{0, 0, letters_of(tiling, source_kind(variant))[row]};
    std::array<Coordinate, most_related> found{};
    std::size_t count = 0;
    const auto add = [&](Coordinate part) {
        if (part != self && std::count(found.begin(), found.begin() + count, part) == 0)
            found[count++] = part;
    };
    constexpr auto plain = plain_table<tiling, plain_form(variant)>();
    for (const Coordinate part : plain[row]) add(part);
    for (const Coordinate shared : outward[row]) {
        for (const Coordinate part : back[letter_row(shared.letter)])
            add({shared.u + part.u, shared.v + part.v, part.letter});
    }
    return std::pair{found, count};
}

template <Tiling tiling, Relationship relationship>
inline constexpr auto offset_table = [] {
    if constexpr (plain_form(relationship) == relationship) {
        return plain_table<tiling, relationship>();
    } else {
        OffsetTable<letters_of(tiling, source_kind(relationship)).size(),
                    variant_row<tiling, relationship>(0).second>
            table{};
        for (std::size_t row = 0; row < table.size(); ++row) {
            const auto parts = variant_row<tiling, relationship>(row).first;
            std::copy_n(parts.begin(), table[row].size(), table[row].begin());
        }
        return table;
    }
}();

/// The same tables at run time. Precondition: the letter is right for the relationship's source.
std::span<const Coordinate> offsets_of(Tiling tiling, Relationship relationship, Letter letter);

}  // namespace wayfield::detail
