// Shows values on edges, as bars, and on vertices, as diamonds: a board's roads and settlements.
#include "files/strings.hpp"
#include "pictures/marks.hpp"
#include "terminal.hpp"

namespace wayfield {
namespace io {
namespace {

constexpr std::size_t most_value_colours = 8;
constexpr Colour other_values_colour = 0x9AA0A6;

/// Okabe and Ito's colours. A player called "red" should not be drawn in blue.
constexpr auto named_value_colours =
    std::to_array<std::pair<std::string_view, Colour>>({{"blue", blue},
                                                        {"green", green},
                                                        {"purple", purple},
                                                        {"yellow", yellow},
                                                        {"cyan", sky_blue},
                                                        {"orange", orange},
                                                        {"red", route_colour},
                                                        {"white", paper},
                                                        {"black", ink}});

const Values* shown_values(const Map& map, PartKind kind, const std::string& name) {
    if (name.empty()) return nullptr;
    if (const Values* const values = map.values(kind, name)) return values;
    const std::vector<std::string> names = map.value_names(kind);
    detail::fail("the map has no ", kind, " values ", in_quotes(name), " to draw; it has ",
                 names.empty() ? "none" : listed(names));
}

/// For the commonest texts. Edges and vertices share them, so that an owner has one colour on both.
std::map<std::string_view, Colour> colours_of_texts(std::initializer_list<const Texts*> lists) {
    std::map<std::string_view, std::size_t> counts;
    for (const Texts* const texts : lists) {
        if (texts == nullptr) continue;
        for (const std::string& text : *texts) {
            if (!text.empty()) ++counts[text];
        }
    }
    std::vector<std::pair<std::string_view, std::size_t>> commonest{counts.begin(), counts.end()};
    std::ranges::stable_sort(commonest, std::greater{}, [](const auto& entry) { return entry.second; });
    commonest.resize(std::min(commonest.size(), most_value_colours));
    // By name, so that colours stay as they are while a game goes on.
    std::ranges::sort(commonest);

    std::map<std::string_view, Colour> colours;
    std::vector spare(named_value_colours.begin(), named_value_colours.end());
    for (const auto& [text, count] : commonest) {
        const std::string word = lowercase(text);
        const auto named =
            std::ranges::find_if(spare, [&](const auto& colour) { return colour.first == word; });
        if (named == spare.end()) continue;
        colours.emplace(text, named->second);
        spare.erase(named);
    }
    auto next = spare.begin();
    for (const auto& [text, count] : commonest) {
        if (!colours.contains(text)) colours.emplace(text, next++->second);
    }
    return colours;
}

/// The least and the greatest number of each band. A few numbers have a band each, and so has an infinity.
/// More are parted into bands of equal width, of which the empty ones are left out.
std::vector<std::pair<double, double>> bands_of_numbers(Numbers numbers) {
    std::erase_if(numbers, [](double number) { return std::isnan(number); });
    std::ranges::sort(numbers);
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    const auto band_of = [&](double number) {
        if (numbers.size() <= most_value_colours || std::isinf(number)) return number;
        const double least = numbers[std::isinf(numbers.front()) ? 1 : 0];
        const double most = numbers[numbers.size() - (std::isinf(numbers.back()) ? 2 : 1)];
        const double share = (number / 2 - least / 2) / (most / 2 - least / 2);  // Halves cannot overflow.
        return std::min(std::floor(share * most_value_colours), most_value_colours - 1.0);
    };
    std::vector<std::pair<double, double>> bands;
    for (const double number : numbers) {
        if (bands.empty() || band_of(bands.back().first) != band_of(number))
            bands.emplace_back(number, number);
        bands.back().second = number;
    }
    return bands;
}

/// The parts that have one colour.
struct ValueClass {
    Colour colour;
    std::string name;
    std::vector<std::uint32_t> parts{};
};

std::vector<ValueClass> classes_of(const Texts& texts, const std::map<std::string_view, Colour>& colours) {
    std::vector<ValueClass> classes;
    classes.reserve(colours.size() + 1);
    for (const auto& [text, colour] : colours) classes.push_back({colour, std::string{text}});
    classes.push_back({other_values_colour, "(others)"});
    for (std::uint32_t part = 0; part < texts.size(); ++part) {
        if (texts[part].empty()) continue;
        const auto place = std::distance(colours.begin(), colours.find(texts[part]));
        classes[static_cast<std::size_t>(place)].parts.push_back(part);
    }
    return classes;
}

std::vector<ValueClass> classes_of(const Numbers& numbers) {
    const std::vector<std::pair<double, double>> bands = bands_of_numbers(numbers);
    std::vector<ValueClass> classes;
    classes.reserve(bands.size());
    for (const auto& [least, most] : bands) {
        classes.push_back({scale_colour(static_cast<double>(classes.size()) /
                                        std::max(1.0, static_cast<double>(bands.size() - 1))),
                           short_number(least) + (least == most ? "" : " to " + short_number(most))});
    }
    for (std::uint32_t part = 0; part < numbers.size(); ++part) {
        if (std::isnan(numbers[part])) continue;
        const auto band =
            std::ranges::lower_bound(bands, numbers[part], {}, &std::pair<double, double>::second);
        classes[static_cast<std::size_t>(band - bands.begin())].parts.push_back(part);
    }
    return classes;
}

void add_bars(const Stage& stage, const ValueClass& values, const std::string& heading, Layers& layers) {
    constexpr double roomy_face = 23;
    Layer rims{.colour = ink, .size = 1.45, .fits_face = true, .least_face_size = roomy_face};
    Layer bars{.colour = values.colour, .name = values.name, .fits_face = true, .heading = heading};
    for (const std::uint32_t part : values.parts) {
        const auto [from, to] = stage.segment(EdgeId{part});
        // The ends stay free, so that a wall, a toll or a route on the same edge still shows.
        const Point gap = (stage.view().face_size() >= roomy_face ? 0.24 : 0) * (to - from);
        for (const int storey : stage.storeys_at(EdgeId{part})) {
            rims.add(Segment{from + gap, to - gap}, storey);
            bars.add(Segment{from + gap, to - gap}, storey);
        }
    }
    layers.push_back(std::move(rims));
    layers.push_back(std::move(bars));
}

void add_diamonds(const Stage& stage, const ValueClass& values, const std::string& heading, Layers& layers) {
    Layer& diamonds = layers.emplace_back(Layer{.glyph = Glyph::diamond,
                                                .colour = values.colour,
                                                .name = values.name,
                                                .size = 0.85,
                                                .fits_face = true,
                                                .heading = heading});
    for (const std::uint32_t part : values.parts) {
        for (const int storey : stage.storeys_at(VertexId{part}))
            diamonds.add(stage.view().to_pixel(stage.ground().center(VertexId{part})), storey);
    }
}

}  // namespace

void mark_values(const Stage& stage, Layers& layers) {
    constexpr std::size_t most_marks = 500'000;
    const Picture& picture = stage.picture();
    const Values* const on_edges = shown_values(stage.ground(), PartKind::edge, picture.edge_values);
    const Values* const on_vertices = shown_values(stage.ground(), PartKind::vertex, picture.vertex_values);
    const auto colours = colours_of_texts({std::get_if<Texts>(on_edges), std::get_if<Texts>(on_vertices)});
    std::size_t count = 0;
    const auto mark = [&](const Values* values, const std::string& heading, const auto& add) {
        if (values == nullptr) return;
        const auto* const texts = std::get_if<Texts>(values);
        for (const ValueClass& each :
             texts != nullptr ? classes_of(*texts, colours) : classes_of(std::get<Numbers>(*values))) {
            count += each.parts.size();
            if (count > most_marks)
                detail::fail("more than ", most_marks,
                             " edges and vertices have values, which are too many to be seen");
            add(stage, each, heading, layers);
        }
    };
    mark(on_edges, "edges: " + picture.edge_values, add_bars);
    mark(on_vertices, "vertices: " + picture.vertex_values, add_diamonds);
}

}  // namespace io

void require_shown_values(const Map& map, PartKind kind, const std::string& name) {
    if (!name.empty()) io::shown_values(map.original(), kind, name);
}

}  // namespace wayfield
