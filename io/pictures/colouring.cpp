#include "pictures/colouring.hpp"

#include <wayfield/detail/compiled_graph.hpp>

#include <array>
#include <cmath>

#include "pictures/added_costs.hpp"
#include "pictures/caption.hpp"
#include "pictures/shades.hpp"

namespace wayfield::io {
namespace {

using detail::concat;

constexpr std::array<Colour, 4> sand_to_pine{0xF7F3E3, 0xCFDDA5, 0x86B38A, 0x45787F};
constexpr std::size_t most_listed = 16;

template <std::size_t count>
Colour along(const std::array<Colour, count>& stops, double share) {
    const double place = std::clamp(share, 0.0, 1.0) * (count - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), count - 2);
    return mix(stops[below], stops[below + 1], place - static_cast<double>(below));
}

/// `band_of` gives a finite value's place in the palette.
template <class BandOf>
Colouring colour_values(const ValuedFaces& faces, Colouring colouring, std::vector<Colour> palette,
                        BandOf band_of) {
    colouring.of = shade_faces(faces, std::move(palette), banding_by(band_of));
    colouring.is_beyond_budget = faces.is_beyond_budget;
    return colouring;
}

Colouring colour_bands(const ValuedFaces& faces, std::string title, double highest, double lowest = 0) {
    constexpr double most_bands = 16;
    const double width = highest > lowest ? round_step((highest - lowest) / most_bands) : 1;
    const double first = std::floor(lowest / width);
    const auto last_band = static_cast<std::size_t>(highest / width - first);
    Colouring colouring{{}, std::move(title), {}};
    std::vector<Colour> bands;
    for (std::size_t band = 0; band <= last_band; ++band) {
        const auto index = static_cast<double>(band);
        bands.push_back(scale_colour(index / std::max(1.0, static_cast<double>(last_band))));
        colouring.legend.push_back({bands.back(), concat(short_number((first + index) * width), " to < ",
                                                         short_number((first + index + 1) * width))});
    }
    return colour_values(faces, std::move(colouring), std::move(bands), [=](double number) {
        return static_cast<int>(std::max(number, lowest) / width - first);
    });
}

/// It reaches what the picture's field would reach without a budget.
Field without_budget(const Picture& picture) {
    const Field& field = *picture.field;
    std::vector<FaceId> sources = field.direction() == Direction::from ? picture.starts : picture.goals;
    for (const FaceId face : picture.graph.map().faces()) {
        if (field.reaches(face) && !field.next(face)) sources.push_back(face);
    }
    const std::vector<FaceId> blocked = blocked_faces(picture.obstacles);
    std::erase_if(sources, [&](FaceId face) {
        const bool is_admitted = field.reaches(face) && !picture.obstacles.permissions.empty();
        return std::ranges::binary_search(blocked, face) || !(picture.graph.is_open(face) || is_admitted);
    });
    if (sources.empty()) return field;
    FieldOptions options{.direction = field.direction(), .obstacles = picture.obstacles};
    options.obstacles.takes_keys = false;
    return distance_field(picture.graph, sources, options);
}

/// Null without a field and a budget.
std::function<bool(FaceId)> beyond_budget_test(const Picture& picture) {
    if (!picture.field || picture.budget == infinity) return {};
    return [&field = *picture.field, whole = without_budget(picture)](FaceId face) {
        return !field.reaches(face) && whole.reaches(face);
    };
}

Colouring colour_field(const Picture& picture, const Field::Summary& summary) {
    const Field& field = *picture.field;
    if (field.graph().map().face_count() != picture.graph.map().face_count())
        detail::fail("the picture's field is of another map");
    const std::string unit = cost_unit(picture);
    std::string title = field.direction() == Direction::from ? "cost from source" : "cost to goal";
    // A sum or a field for fleeing is neither, and its own caption says what it is.
    if (!picture.caption.empty()) title = "cost";
    const auto read = [&](FaceId first, std::span<double> costs) { field.copy_costs(first, costs); };
    return colour_bands({field.graph(), read, beyond_budget_test(picture)},
                        unit.empty() ? title : concat(title, " (", unit, ')'), summary.max_cost,
                        std::min(summary.min_cost, 0.0));
}

/// Lists the reasons for which a field lacks a face, as far as they occur.
void explain_unreached(const Picture& picture, const Field::Summary& summary, Colouring& colouring) {
    const Field& field = *picture.field;
    if (picture.obstacles.empty() && summary.reached == picture.graph.open_face_count()) return;
    const IdRange<FaceId> faces = picture.graph.map().faces();
    const auto list = [&](Colour colour, const char* label) {
        if (std::ranges::any_of(
                faces, [&](FaceId face) { return colouring.of(face) == colour && !field.reaches(face); }))
            colouring.legend.push_back({colour, label});
    };
    if (colouring.is_beyond_budget) list(beyond_budget_colour, "beyond the budget");
    list(unreached_colour, "unreached");
}

Colouring colour_shading(const Picture& picture) {
    const Shading& shading = *picture.shading;
    if (shading.values.size() != picture.graph.map().face_count())
        detail::fail("a shading needs one value for each face");
    const auto read = [&](FaceId first, std::span<double> values) {
        std::copy_n(&shading.values[first.index()], values.size(), values.begin());
    };
    const ValuedFaces faces{picture.graph, read, beyond_budget_test(picture)};
    double largest = 0;
    for (const double number : shading.values)
        largest = std::max(largest, std::isfinite(number) ? std::abs(number) : 0);
    if (shading.scale == Shading::Scale::bands) return colour_bands(faces, shading.title, largest);

    Colouring colouring{{}, shading.title, {}};
    if (shading.scale == Shading::Scale::categories) {
        const std::vector<Colour> palette{sky_blue, yellow, green,        purple,
                                          orange,   blue,   route_colour, 0xF7F3E3};
        for (std::size_t i = 0; i < std::min(palette.size(), shading.categories.size()); ++i)
            colouring.legend.push_back({palette[i], shading.categories[i]});
        return colour_values(faces, std::move(colouring), palette, [](double number) {
            return static_cast<std::size_t>(std::fmod(std::abs(number), 8));
        });
    }
    constexpr std::array<Colour, 5> blue_to_red{0x08457E, 0x6FB1DE, 0xF7F7F7, 0xF2A068, 0x9C3A00};
    const double width = largest > 0 ? round_step(largest / 5) : 1;
    const double side = std::ceil(largest / width);
    std::vector<Colour> bands;
    for (int band = -static_cast<int>(side); band <= side; ++band) {
        bands.push_back(along(blue_to_red, 0.5 + band / std::max(2 * side, 1.0)));
        const char* const bound = band < 0 ? "down to " : "up to ";
        colouring.legend.push_back(
            {bands.back(), concat(band == 0 ? "" : bound, short_number(band * width))});
    }
    return colour_values(faces, std::move(colouring), std::move(bands), [width, side](double number) {
        return static_cast<std::size_t>(side + std::copysign(std::ceil(std::abs(number) / width), number));
    });
}

Colouring colour_terrain(const FaceGraph& graph) {
    const TerrainLayer& layer = graph.map().terrain();
    std::vector<double> prices(layer.terrains().size(), infinity);
    for (const FaceId face : graph.map().faces())
        prices[layer.of(face).index()] = graph.compiled().tariff.price(layer, layer.of(face));
    // Many stacks of tiles share a name and a price, and the first of them stands for the others.
    std::map<std::pair<std::string, double>, TerrainId> firsts;
    const auto first_like = [&](TerrainId id) {
        return layer.is_numeric(id)
                   ? id
                   : firsts.try_emplace({layer.name(id), prices[id.index()]}, id).first->second;
    };
    std::vector<TerrainId> open;
    std::ranges::copy_if(layer.terrains(), std::back_inserter(open), [&](TerrainId id) {
        return prices[id.index()] != infinity && first_like(id) == id;
    });
    std::ranges::stable_sort(open, {}, [&](TerrainId id) { return prices[id.index()]; });

    // By rank, so that one very dear terrain does not make the others look alike.
    Colouring colouring;
    colouring.title = "terrain: price";
    std::vector<Colour> colours(prices.size(), blocked_colour);
    const bool lists_all = open.size() <= most_listed;
    for (std::size_t rank = 0; rank < open.size(); ++rank) {
        const std::uint32_t terrain = open[rank].index();
        const bool shares_shade = rank > 0 && prices[open[rank - 1].index()] == prices[terrain];
        colours[terrain] = shares_shade
                               ? colours[open[rank - 1].index()]
                               : along(sand_to_pine, static_cast<double>(rank) /
                                                         std::max(2.0, static_cast<double>(open.size() - 1)));
        if (!lists_all && rank % (open.size() / 8) != 0 && rank + 1 != open.size()) continue;
        const std::string price = short_number(prices[terrain]);
        const std::string label =
            lists_all && !layer.is_numeric() ? concat(layer.name(open[rank]), " : ", price) : price;
        if (colouring.legend.empty() || colouring.legend.back().label != label)
            colouring.legend.push_back({colours[terrain], label});
    }
    for (const TerrainId id : layer.terrains()) colours[id.index()] = colours[first_like(id).index()];
    if (!lists_all || layer.is_numeric()) colouring.title = "price";
    const detail::RuleSet& rules = graph.rules().rule_set();
    colouring.of = FaceColours{[graph, &layer, &rules, colours = std::move(colours)](FaceId face) {
        return rules.has_large_unit() && !graph.is_open(face) ? blocked_colour
                                                              : colours[layer.of(face).index()];
    }};
    return colouring;
}

}  // namespace

double round_step(double least) {
    // A step of 0 would make endless bands.
    least = std::max(least, std::numeric_limits<double>::min());
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least) return factor * power;
    }
    return 10 * power;
}

Colouring colour_faces(const Stage& stage) {
    const Picture& picture = stage.picture();
    Colouring colouring;
    if (picture.shading) {
        colouring = colour_shading(picture);
    } else {
        colouring =
            picture.field ? colour_field(picture, stage.field_summary()) : colour_terrain(picture.graph);
    }
    if (picture.field) explain_unreached(picture, stage.field_summary(), colouring);
    // A shut gate keeps its terrain's colour.
    const Map& map = picture.graph.map();
    if (picture.graph.open_face_count() < map.face_count() &&
        std::ranges::any_of(map.faces(), [&](FaceId face) { return colouring.of(face) == blocked_colour; }))
        colouring.legend.push_back({blocked_colour, "blocked"});
    return colouring;
}

Colouring colour_ground(const Map& map) {
    const TerrainLayer& layer = map.terrain();
    using Look = std::pair<double, std::string>;
    const auto look_of = [&](TerrainId id) {
        return Look{layer.price(id).value_or(1), layer.is_numeric(id) ? "" : layer.name(id)};
    };
    std::map<Look, Colour> looks;
    for (const TerrainId id : layer.terrains()) {
        if (layer.count(id) != 0) looks.try_emplace(look_of(id));
    }
    Colouring colouring{{}, "terrain", {}};
    for (double rank = 0; auto& [look, colour] : looks) {
        const double share = rank++ / std::max(2.0, static_cast<double>(looks.size() - 1));
        colour = look.first == infinity ? mix(blocked_colour, paper, 0.45) : along(sand_to_pine, share);
        if (looks.size() <= most_listed)
            colouring.legend.push_back(
                {colour, look.second.empty() ? short_number(look.first) : look.second});
    }
    std::vector<Colour> colours;
    for (const TerrainId id : layer.terrains())
        colours.push_back(layer.count(id) != 0 ? looks[look_of(id)] : paper);
    colouring.of = FaceColours{
        [&layer, colours = std::move(colours)](FaceId face) { return colours[layer.of(face).index()]; }};
    return colouring;
}

Colour scale_colour(double share) {
    // Points on the viridis scale of van der Walt and Smith, from its light end.
    constexpr std::array<Colour, 5> viridis{0xFDE725, 0x5EC962, 0x21918C, 0x3B528B, 0x482878};
    return along(viridis, share);
}

Colour mix(Colour from, Colour to, double share) {
    Colour mixed = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        mixed |= static_cast<Colour>(std::lround(std::lerp(from >> shift & 255U, to >> shift & 255U, share)))
                 << shift;
    }
    return mixed;
}

Colour contrast_with(Colour colour) {
    const double brightness =
        0.3 * (colour >> 16U & 255U) + 0.59 * (colour >> 8U & 255U) + 0.11 * (colour & 255U);
    return brightness > 125 ? ink : paper;
}

std::string short_number(double value) {
    std::array<char, 32> buffer{};
    return {buffer.data(),
            std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, std::chars_format::general, 6)
                .ptr};
}

}  // namespace wayfield::io
