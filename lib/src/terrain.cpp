#include <wayfield/terrain.hpp>

#include <algorithm>
#include <bit>
#include <numeric>
#include <unordered_map>

#include <wayfield/detail/huge_pages.hpp>
#include <wayfield/detail/message.hpp>
#include <wayfield/detail/numbers.hpp>

namespace wayfield {
namespace {

constexpr std::size_t narrow_terrain_limit = 256;

/// So many prices stay in the cache between two passes.
constexpr std::size_t cached_block = 4096;

/// By the signs of differences of their bits, since that vectorises.
bool are_positive(std::span<const double> numbers) {
    std::uint64_t signs = 0;
    for (const double number : numbers) {
        const auto bits = std::bit_cast<std::uint64_t>(number);
        signs |= (bits - 1) | (std::bit_cast<std::uint64_t>(infinity) - bits);
    }
    return signs >> 63U == 0;
}

template <class Index>
void count_into(std::vector<std::uint32_t>& counts, const std::vector<Index>& faces) {
    constexpr std::size_t run = 16;
    const auto add = [&](std::size_t face, std::uint32_t count) {
        const std::uint32_t terrain = faces[face];
        if (terrain >= counts.size())
            detail::fail("face ", face, " has terrain ", terrain, ", but only ", counts.size(), " are given");
        counts[terrain] += count;
    };
    std::size_t face = 0;
    for (; face + run < faces.size(); face += run) {
        // Counting by runs spares a store that each face would otherwise wait for.
        if (std::equal(&faces[face], &faces[face + run], &faces[face + 1])) {
            add(face, run);
        } else {
            for (std::size_t i = 0; i < run; ++i) add(face + i, 1);
        }
    }
    for (; face < faces.size(); ++face) add(face, 1);
}

}  // namespace

TerrainLayer::TerrainLayer(std::vector<Terrain> terrains, std::vector<std::uint8_t> faces)
    : named_(std::move(terrains)), narrow_(std::move(faces)) {
    index_names();
    count_faces();
}

TerrainLayer::TerrainLayer(std::vector<Terrain> terrains, std::vector<std::uint32_t> faces)
    : named_(std::move(terrains)) {
    index_names();
    set_faces(std::move(faces));
}

std::optional<TerrainLayer> TerrainLayer::from_few_prices(std::span<const double> prices) {
    TerrainLayer layer;
    std::vector<double> numbers;
    std::vector<std::uint8_t> faces;
    detail::reserve_huge(faces, prices.size());
    std::unordered_map<std::uint64_t, std::uint8_t> known;  // Keyed by bits, so that NaN finds itself.
    // It answers nearly every price, with no branch that depends on which one comes.
    struct Recent {
        double price = std::numeric_limits<double>::quiet_NaN();
        std::uint8_t terrain = 0;
    };
    std::vector<Recent> recent(1024);
    while (!prices.empty()) {
        const std::span<const double> block = prices.first(std::min(prices.size(), cached_block));
        prices = prices.subspan(block.size());
        faces.resize(faces.size() + block.size());
        std::uint8_t* face = std::to_address(faces.end()) - block.size();
        for (Recent* const slots = recent.data(); const double price : block) {
            Recent& slot = slots[std::bit_cast<std::uint64_t>(price) * 0x9E3779B97F4A7C15U >> 54U];
            if (slot.price != price) [[unlikely]] {
                const double plain = detail::without_odd_signs(price);
                const auto [entry, is_new] = known.try_emplace(std::bit_cast<std::uint64_t>(plain),
                                                               static_cast<std::uint8_t>(known.size()));
                if (known.size() > narrow_terrain_limit) return std::nullopt;
                if (is_new) numbers.push_back(plain);
                slot = {price, entry->second};
            }
            *face++ = slot.terrain;
        }
    }
    layer.numbers_ = detail::SharedArray{std::move(numbers)};
    layer.narrow_ = std::move(faces);
    layer.count_faces();
    return layer;
}

TerrainLayer TerrainLayer::from_plane(std::vector<double> prices, std::size_t positive_count) {
    TerrainLayer layer;
    layer.numbers_ = layer.plane_ = detail::SharedArray{std::move(prices)};
    layer.positive_count_ = positive_count;
    return layer;
}

TerrainLayer TerrainLayer::from_prices(std::span<const double> prices) {
    if (std::optional<TerrainLayer> few = from_few_prices(prices)) return *std::move(few);
    std::vector<double> plane;
    detail::reserve_prepared(plane, prices.size());
    std::size_t positive_count = 0;
    while (plane.size() < prices.size()) {
        const std::size_t done = plane.size();
        const std::span<const double> block =
            prices.subspan(done, std::min(prices.size() - done, cached_block));
        plane.insert(plane.end(), block.begin(), block.end());
        if (positive_count == done && are_positive(std::span{plane}.subspan(done)))
            positive_count = plane.size();
    }
    return from_plane(std::move(plane), positive_count);
}

TerrainLayer TerrainLayer::from_own_numbers(std::vector<double> numbers) {
    std::optional<TerrainLayer> layer = from_few_prices(numbers);
    if (!layer) {
        const std::size_t positive_count = are_positive(numbers) ? numbers.size() : 0;
        layer = from_plane(std::move(numbers), positive_count);
    }
    layer->asks_for_rules_ = true;
    return *std::move(layer);
}

TerrainLayer TerrainLayer::from_numbers(std::span<const double> numbers) {
    TerrainLayer layer = from_prices(numbers);
    layer.asks_for_rules_ = true;
    return layer;
}

TerrainLayer TerrainLayer::from_parts(std::vector<double> numbers, bool asks_for_rules,
                                      std::vector<Terrain> named, std::vector<std::uint32_t> faces) {
    TerrainLayer layer;
    layer.numbers_ = detail::SharedArray{std::move(numbers)};
    if (layer.numbers_.size() > narrow_terrain_limit) layer.plane_ = layer.numbers_;
    layer.asks_for_rules_ = asks_for_rules;
    if (faces.empty() && named.empty() && !layer.plane_.empty()) return layer;
    layer.named_ = std::move(named);
    layer.index_names();
    layer.set_faces(std::move(faces));
    for (const TerrainId id : layer.terrains()) {
        if (layer.count(id) == 0 && !layer.is_numeric(id) && detail::is_bare_price(layer.named(id)))
            layer.vacated_.insert(id);
    }
    return layer;
}

TerrainLayer TerrainLayer::open_ground(std::size_t face_count) {
    return {{detail::terrain_of_character(".")}, std::vector<std::uint8_t>(face_count)};
}

void TerrainLayer::set_faces(std::vector<std::uint32_t> faces) {
    wide_ = std::move(faces);
    count_faces();
    if (terrains().size() <= narrow_terrain_limit) {
        narrow_.assign(wide_.begin(), wide_.end());
        wide_ = std::vector<std::uint32_t>{};
    }
}

void TerrainLayer::count_faces() {
    counts_.assign(terrains().size(), 0);
    count_into(counts_, narrow_);
    count_into(counts_, wide_);
}

void TerrainLayer::index_names() {
    for (std::size_t place = by_name_.size(); place < named_.size(); ++place)
        by_name_.emplace(named_[place].name, static_cast<std::uint32_t>(place));
}

std::string TerrainLayer::name(TerrainId terrain) const {
    return is_numeric(terrain) ? detail::format_number(detail::without_odd_signs(numbers_[terrain.index()]))
                               : named(terrain).name;
}

std::optional<double> TerrainLayer::named_price(TerrainId terrain) const {
    const Stack& stack = named(terrain).stack;
    if (std::ranges::any_of(stack, [](const auto& piece) { return !piece->price && !piece->hints.empty(); }))
        return std::nullopt;
    const auto priced =
        std::ranges::find_if(stack, [](const auto& piece) { return piece->price.has_value(); });
    return priced != stack.end() ? (*priced)->price : named(terrain).price;
}

Terrain TerrainLayer::describe(TerrainId terrain) const {
    if (is_numeric(terrain)) return {name(terrain), price(terrain)};
    return named(terrain);
}

std::optional<TerrainId> TerrainLayer::find(const Terrain& terrain, FaceId face) const {
    const auto id_at = [](std::ptrdiff_t index) { return TerrainId{static_cast<std::uint32_t>(index)}; };
    for (auto [known, end] = by_name_.equal_range(terrain.name); known != end; ++known) {
        const Terrain& other = named_[known->second];
        // A bare name stands for a tile alone, and not for one with a wall under it.
        const bool is_lone_tile = other.stack.size() == 1 && other.stack[0]->role == Piece::Role::ground;
        const bool has_stack =
            other.stack == terrain.stack || (terrain.stack.empty() && is_lone_tile && !terrain.price);
        if (has_stack && (!terrain.price || other.price == terrain.price))
            return id_at(std::ssize(numbers()) + known->second);
    }
    const std::optional<double> number = detail::parse_number<double>(terrain.name);
    if (!number || terrain.price) return std::nullopt;
    // A face of a plane that gets its own number back needs no search.
    if (face.index() < plane_.size() && plane_[face.index()] == *number) return TerrainId{face.index()};
    const auto found = std::ranges::find(numbers(), *number);
    return found == numbers().end() ? std::nullopt : std::optional{id_at(found - numbers().begin())};
}

void TerrainLayer::forget_name(std::uint32_t place) {
    auto entry = by_name_.lower_bound(named_[place].name);
    while (entry->second != place) ++entry;
    by_name_.erase(entry);
}

TerrainId TerrainLayer::add(const Terrain& terrain) {
    const bool is_reused = !released_.empty() && detail::is_bare_price(terrain);
    const TerrainId id =
        is_reused ? *released_.begin() : TerrainId{static_cast<std::uint32_t>(terrains().size())};
    const auto place = static_cast<std::uint32_t>(id.index() - numbers_.size());
    // These are made first, so that running out of memory leaves no terrain without its name.
    Terrain copy = terrain;
    decltype(by_name_) entry{{terrain.name, place}};
    if (is_reused) {
        forget_name(place);
        named_[place] = std::move(copy);
    } else {
        counts_.push_back(0);
        named_.push_back(std::move(copy));
    }
    by_name_.merge(entry);
    return id;
}

TerrainId TerrainLayer::assign(FaceId face, const Terrain& terrain) {
    if (counts_.empty()) {
        std::vector<std::uint32_t> faces(face_count());
        std::iota(faces.begin(), faces.end(), 0U);
        set_faces(std::move(faces));
    }
    const std::optional<TerrainId> known = find(terrain, face);
    const TerrainId id = known ? *known : add(terrain);
    assign(face, id);
    return id;
}

void TerrainLayer::assign(FaceId face, TerrainId terrain) {
    if (wide_.empty() && terrain.index() >= narrow_terrain_limit) {
        wide_.assign(narrow_.begin(), narrow_.end());
        narrow_ = std::vector<std::uint8_t>{};
    }
    const TerrainId old = of(face);
    if (counts_[terrain.index()]++ == 0) {
        vacated_.erase(terrain);
        released_.erase(terrain);
    }
    if (wide_.empty()) {
        narrow_[face.index()] = static_cast<std::uint8_t>(terrain.index());
    } else {
        wide_[face.index()] = terrain.index();
    }
    if (--counts_[old.index()] == 0 && !is_numeric(old) && detail::is_bare_price(named(old)))
        vacated_.insert(old);
}

void TerrainLayer::release_unused_prices() {
    released_.merge(vacated_);
}

void TerrainLayer::forget_terrains_from(std::size_t first) {
    for (; terrains().size() > first; named_.pop_back()) {
        forget_name(static_cast<std::uint32_t>(named_.size() - 1));
        vacated_.erase(TerrainId{static_cast<std::uint32_t>(terrains().size() - 1)});
    }
    counts_.resize(std::min(first, counts_.size()));
}

TerrainLayer TerrainLayer::subset(std::span<const FaceId> faces) const {
    TerrainLayer layer;
    layer.named_ = named_;
    layer.by_name_ = by_name_;
    layer.numbers_ = numbers_;
    layer.plane_ = plane_;
    layer.asks_for_rules_ = asks_for_rules_;
    std::vector<std::uint32_t> kept;
    kept.reserve(faces.size());
    for (const FaceId face : faces) kept.push_back(of(face).index());
    layer.set_faces(std::move(kept));
    return layer;
}

std::size_t TerrainLayer::memory_bytes() const {
    return narrow_.capacity() + (wide_.capacity() + counts_.capacity()) * sizeof(std::uint32_t) +
           numbers_.memory_bytes() + named_.capacity() * sizeof(Terrain);
}

Terrain detail::bare_price(double price) {
    return {concat("price ", price), price};
}

bool detail::is_bare_price(const Terrain& terrain) {
    return terrain.price && terrain.name.starts_with("price ") &&
           terrain.name == bare_price(*terrain.price).name;
}

Terrain detail::bare_relief() {
    return {".", 1, {"bare relief"}};
}

bool detail::is_bare_relief(const Terrain& terrain) {
    return terrain.aliases.size() == 1 && terrain.aliases == bare_relief().aliases;
}

Terrain detail::terrain_of_character(std::string character) {
    std::optional<double> price;
    if (character == "." || character == "S" || character == "G") price = 1;
    if (character == "#") price = infinity;
    if (character.size() == 1 && character[0] >= '0' && character[0] <= '9') price = character[0] - '0';
    return {std::move(character), price};
}

}  // namespace wayfield
