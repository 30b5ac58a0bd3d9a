#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include <wayfield/detail/copy_on_write.hpp>
#include <wayfield/ids.hpp>
#include <wayfield/pieces.hpp>

namespace wayfield {

/// The price of what cannot be entered or crossed, and the cost of what cannot be reached.
inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// A kind of ground, such as "forest". The price `infinity` blocks.
struct Terrain {
    std::string name;
    std::optional<double> price{};  ///< What travellers pay unless their rules say otherwise.
    /// All the names by which rules may price it, the strongest first. `name` follows them.
    std::vector<std::string> aliases{};
    bool price_is_guess = false;  ///< Whether a rule for "*" replaces the price too.
    /// The tiles and objects on the face. The topmost with a stated price counts, and else the above.
    Stack stack{};
};

/// The terrain of each face of a map, in the order of the faces: row by row on a lattice that is no dual.
/// It takes one byte a face for up to 256 terrains.
class TerrainLayer {
public:
    /// `faces[i]` indexes `terrains`. Throws `Error` for an index out of range.
    TerrainLayer(std::vector<Terrain> terrains, std::vector<std::uint8_t> faces);
    TerrainLayer(std::vector<Terrain> terrains, std::vector<std::uint32_t> faces);

    /// Each number is a terrain, named and priced by its value. With more than 256 different
    /// numbers, each face is a terrain of its own, and the layer is no more than the numbers.
    static TerrainLayer from_prices(std::span<const double> prices);
    /// The same for numbers from outside. A 0, a negative number or a NaN may stand for a wall or for open
    /// ground, so it has no price until a rule gives it one.
    static TerrainLayer from_numbers(std::span<const double> numbers);

    /// One terrain, ".", at price 1.
    static TerrainLayer open_ground(std::size_t face_count);

    [[nodiscard]] std::size_t face_count() const {
        return counts_.empty() ? numbers_.size() : narrow_.size() + wide_.size();
    }
    /// The face's terrain. Precondition: the layer has such a face.
    [[nodiscard]] TerrainId of(FaceId face) const {
        if (!narrow_.empty()) return TerrainId{narrow_[face.index()]};
        return TerrainId{wide_.empty() ? face.index() : wide_[face.index()]};
    }

    [[nodiscard]] IdRange<TerrainId> terrains() const {
        return IdRange<TerrainId>{numbers_.size() + named_.size()};
    }
    /// What rules call the terrain.
    [[nodiscard]] std::string name(TerrainId terrain) const;
    /// What it costs without rules, if it has a price.
    [[nodiscard]] std::optional<double> price(TerrainId terrain) const {
        if (!is_numeric(terrain)) return named_price(terrain);
        const double number = numbers_[terrain.index()];
        return number > 0 || !asks_for_rules_ ? std::optional{number} : std::nullopt;
    }
    /// The whole terrain: its name, price, aliases and stack.
    [[nodiscard]] Terrain describe(TerrainId terrain) const;
    /// How many faces have the terrain.
    [[nodiscard]] std::size_t count(TerrainId terrain) const {
        return counts_.empty() ? 1 : counts_[terrain.index()];
    }
    [[nodiscard]] std::size_t memory_bytes() const;

    // Not part of the stable interface.
    /// As `from_numbers`, without a copy.
    static TerrainLayer from_own_numbers(std::vector<double> numbers);
    /// Whether the layer came from `from_prices` or `from_numbers`.
    [[nodiscard]] bool is_numeric() const { return !numbers_.empty(); }
    [[nodiscard]] bool is_numeric(TerrainId terrain) const { return terrain.index() < numbers_.size(); }
    /// The prices of the first terrains, which are numeric.
    [[nodiscard]] std::span<const double> numbers() const { return numbers_.items(); }
    /// The same if there are more than 256, and otherwise empty.
    [[nodiscard]] const detail::SharedArray<double>& plane() const { return plane_; }
    /// Whether each face has its own number of the plane.
    [[nodiscard]] bool is_plane_alone() const { return counts_.empty(); }
    /// So many of the first terrains are known to be numbers above 0, and so need no check.
    [[nodiscard]] std::size_t positive_count() const { return positive_count_; }
    /// Whether the layer came from `from_numbers`.
    [[nodiscard]] bool asks_for_rules() const { return asks_for_rules_; }
    /// Precondition: it is not numeric.
    [[nodiscard]] const Terrain& named(TerrainId terrain) const {
        return named_.at(terrain.index() - numbers_.size());
    }
    [[nodiscard]] bool has_name(const std::string& name) const { return by_name_.contains(name); }
    /// Gives one face the first terrain of this name, and of this price and stack if they are given, or else
    /// adds it. Precondition: there is such a face.
    TerrainId assign(FaceId face, const Terrain& terrain);
    void assign(FaceId face, TerrainId terrain);
    /// Lets new bare prices take the ids of those that no face has now, so that edits cannot pile them up.
    void release_unused_prices();
    /// Precondition: they are not numeric, and no face has them.
    void forget_terrains_from(std::size_t first);
    /// The layer of only these faces, in this order.
    [[nodiscard]] TerrainLayer subset(std::span<const FaceId> faces) const;
    /// A stored layer, with its ids. `faces` index the numbers and then the named terrains; without any, each
    /// face has its own number.
    static TerrainLayer from_parts(std::vector<double> numbers, bool asks_for_rules,
                                   std::vector<Terrain> named, std::vector<std::uint32_t> faces);

private:
    TerrainLayer() = default;
    /// Nothing if there are more than 256 different ones.
    static std::optional<TerrainLayer> from_few_prices(std::span<const double> prices);
    static TerrainLayer from_plane(std::vector<double> prices, std::size_t positive_count);
    [[nodiscard]] std::optional<double> named_price(TerrainId terrain) const;
    void set_faces(std::vector<std::uint32_t> faces);
    void count_faces();
    void index_names();
    void forget_name(std::uint32_t place);
    [[nodiscard]] std::optional<TerrainId> find(const Terrain& terrain, FaceId face) const;
    TerrainId add(const Terrain& terrain);

    detail::SharedArray<double> numbers_;
    detail::SharedArray<double> plane_;
    std::size_t positive_count_ = 0;
    bool asks_for_rules_ = false;
    std::vector<Terrain> named_;                         // They follow the numbers.
    std::multimap<std::string, std::uint32_t> by_name_;  // Places in `named_`.
    std::vector<std::uint32_t> counts_;  // All three are empty while each face's id is its terrain's.
    std::vector<std::uint8_t> narrow_;   // Only one of these two is filled.
    std::vector<std::uint32_t> wide_;
    std::set<TerrainId> vacated_;   // Bare prices that have lost their last face,
    std::set<TerrainId> released_;  // and those whose ids are free.
};

namespace detail {

/// A terrain that is only its price, which no rule changes.
Terrain bare_price(double price);
bool is_bare_price(const Terrain& terrain);

/// The ground of a map that is only heights. It costs 1, but has no friction under r.walk.
Terrain bare_relief();
bool is_bare_relief(const Terrain& terrain);

/// The terrain that a character of a text map stands for: `.`, `S` and `G` cost 1, `#` is blocked,
/// a digit costs itself, and any other has no price.
Terrain terrain_of_character(std::string character);

}  // namespace detail
}  // namespace wayfield
