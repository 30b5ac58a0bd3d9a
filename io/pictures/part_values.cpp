#include "pictures/part_values.hpp"

#include <set>

#include "files/strings.hpp"
#include "terminal.hpp"

namespace wayfield {
namespace io {
namespace {

constexpr std::size_t most_value_colours = 8;
constexpr Colour other_values_colour = 0x9AA0A6;

/// Okabe and Ito's colours. A player called "red" should not be drawn in blue.
constexpr auto named_value_colours =
    std::to_array<std::pair<std::string_view, Colour>>({{"blue", 0x0072B2},
                                                        {"green", 0x009E73},
                                                        {"purple", 0xCC79A7},
                                                        {"yellow", 0xF0E442},
                                                        {"cyan", 0x56B4E9},
                                                        {"orange", 0xE69F00},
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

void paint_value_bar(Canvas& canvas, Segment line, Colour colour, double width) {
    const std::array ends{line.from, line.to};
    if (width >= 3) canvas.line(ends, {ink, width + 2});
    canvas.line(ends, {colour, width});
}

void paint_value_diamond(Canvas& canvas, Point at, Colour colour, double reach) {
    const Ring corners{at + Point{0, -reach}, at + Point{reach, 0}, at + Point{0, reach},
                       at + Point{-reach, 0}};
    canvas.polygon({&corners, 1}, colour, {reach >= 4 ? ink : colour, 1.2});
}

}  // namespace

PartValues::PartValues(const Picture& picture) : map_(picture.graph.map().original().side_by_side()) {
    const Values* const on_edges = shown_values(map_, PartKind::edge, picture.edge_values);
    const Values* const on_vertices = shown_values(map_, PartKind::vertex, picture.vertex_values);
    const auto colours = colours_of_texts({std::get_if<Texts>(on_edges), std::get_if<Texts>(on_vertices)});
    const auto add = [&](PartKind kind, const std::string& title, const Values* values) {
        if (values == nullptr) return;
        legend_.push_back({0, title, Symbol::heading});
        const auto* const texts = std::get_if<Texts>(values);
        texts != nullptr ? add_texts(kind, *texts, colours) : add_numbers(kind, std::get<Numbers>(*values));
    };
    add(PartKind::edge, "edges: " + picture.edge_values, on_edges);
    add(PartKind::vertex, "vertices: " + picture.vertex_values, on_vertices);
}

void PartValues::add_texts(PartKind kind, const Texts& texts,
                           const std::map<std::string_view, Colour>& colours) {
    std::set<Colour> used;
    for (std::uint32_t part = 0; part < texts.size(); ++part) {
        if (texts[part].empty()) continue;
        const auto own = colours.find(texts[part]);
        add_mark({kind, part, own == colours.end() ? other_values_colour : own->second});
        used.insert(marks_.back().colour);
    }
    for (const auto& [text, colour] : colours) {
        if (used.contains(colour)) explain(kind, colour, std::string{text});
    }
    if (used.contains(other_values_colour)) explain(kind, other_values_colour, "(others)");
}

void PartValues::add_numbers(PartKind kind, const Numbers& numbers) {
    const std::vector<std::pair<double, double>> bands = bands_of_numbers(numbers);
    std::vector<Colour> colours;
    for (const auto& [least, most] : bands) {
        colours.push_back(scale_colour(static_cast<double>(colours.size()) /
                                       std::max(1.0, static_cast<double>(bands.size() - 1))));
        explain(kind, colours.back(),
                short_number(least) + (least == most ? "" : " to " + short_number(most)));
    }
    for (std::uint32_t part = 0; part < numbers.size(); ++part) {
        if (std::isnan(numbers[part])) continue;
        const auto band =
            std::ranges::lower_bound(bands, numbers[part], {}, &std::pair<double, double>::second);
        add_mark({kind, part, colours[static_cast<std::size_t>(band - bands.begin())]});
    }
}

void PartValues::add_mark(const Mark& mark) {
    constexpr std::size_t most_marks = 500'000;
    if (marks_.size() == most_marks)
        detail::fail("more than ", most_marks,
                     " edges and vertices have values, which are too many to be seen");
    marks_.push_back(mark);
}

void PartValues::explain(PartKind kind, Colour colour, std::string label) {
    legend_.push_back(
        {colour, std::move(label), kind == PartKind::edge ? Symbol::edge_value : Symbol::vertex_value});
}

void PartValues::paint(Canvas& canvas, const Viewport& view) const {
    const double width = std::clamp(0.13 * view.face_size(), 1.0, 7.0);
    for (const auto& [kind, part, colour] : marks_) {
        if (kind == PartKind::vertex) {
            paint_value_diamond(canvas, view.to_pixel(map_.center(VertexId{part})), colour, 1.6 * width);
            continue;
        }
        const Segment edge = map_.segment(EdgeId{part});
        // The ends stay free, so that a wall, a toll or a route on the same edge still shows.
        const Point gap = (width >= 3 ? 0.24 : 0) * (edge.to - edge.from);
        paint_value_bar(canvas, {view.to_pixel(edge.from + gap), view.to_pixel(edge.to - gap)}, colour,
                        width);
    }
}

void PartValues::paint_key(Canvas& canvas, const LegendEntry& entry, Point at) {
    if (entry.symbol == Symbol::edge_value)
        paint_value_bar(canvas, {at - Point{5, 0}, at + Point{5, 0}}, entry.colour, 5);
    if (entry.symbol == Symbol::vertex_value) paint_value_diamond(canvas, at, entry.colour, 7);
}

}  // namespace io

void require_shown_values(const Map& map, PartKind kind, const std::string& name) {
    if (!name.empty()) io::shown_values(map.original(), kind, name);
}

}  // namespace wayfield
