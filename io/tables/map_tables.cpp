#include <algorithm>

#include "files/strings.hpp"
#include "tables/table.hpp"

namespace wayfield::io {
namespace {

using KeyValues = std::array<int, 2>;

bool is_id(int value, std::size_t count) {
    return value >= 0 && static_cast<std::size_t>(value) < count;
}

template <class Get>
Column whole_column(std::string name, Get get) {
    return {std::move(name), ColumnType::integer,
            [get](const Row& row) { return SqlValue{static_cast<std::int64_t>(get(row))}; }};
}

bool is_whole_or_none(double value) {
    return std::isnan(value) || (std::abs(value) < 0x1p53 && value == std::floor(value));
}

/// Any edit may move the values, so each cell looks them up.
Column value_column(std::string title, const Map& map, PartKind kind, const std::string& name) {
    const auto* const numbers = std::get_if<Numbers>(map.values(kind, name));
    if (numbers == nullptr) {
        return {std::move(title), ColumnType::text,
                [&map, kind, name](const Row& row) {
                    const std::string& text = std::get<Texts>(*map.values(kind, name))[row.left];
                    return text.empty() ? SqlValue{} : SqlValue{text};
                },
                true};
    }
    const bool is_whole = std::ranges::all_of(*numbers, is_whole_or_none);
    return {std::move(title), is_whole ? ColumnType::integer : ColumnType::real,
            [&map, kind, name, is_whole](const Row& row) {
                const double value = std::get<Numbers>(*map.values(kind, name))[row.left];
                if (std::isnan(value)) return SqlValue{};
                return is_whole && is_whole_or_none(value) ? SqlValue{static_cast<std::int64_t>(value)}
                                                           : SqlValue{value};
            },
            true};
}

void add_named_values(Table& table, const Map& map, PartKind kind) {
    for (const std::string& name : map.value_names(kind)) {
        // SQL's names ignore letter case, and end at a NUL.
        std::string unique = name.empty() ? "_" : name;
        std::ranges::replace(unique, '\0', '_');
        while (std::ranges::any_of(
            table.columns, [&](const Column& other) { return lowercase(other.name) == lowercase(unique); }))
            unique += '_';
        table.columns.push_back(value_column(unique, map, kind, name));
    }
}

void add_positions(Table& table, const Map& map) {
    const int first = static_cast<int>(table.columns.size());
    table.columns.push_back(
        whole_column("col", [&map](const Row& row) { return map.location(FaceId{row.left}).col; }));
    table.columns.push_back(
        whole_column("row", [&map](const Row& row) { return map.location(FaceId{row.left}).row; }));
    table.keys.push_back({{first, first + 1}, [&map](KeyValues at, std::vector<Row>& found) {
                              for (int floor = 0; floor < map.floor_count(); ++floor) {
                                  if (const auto face = map.find_face({at[0], at[1], floor}))
                                      found.push_back({face->index()});
                              }
                          }});
}

void add_coordinates(Table& table, const detail::Lattice& lattice, PartKind kind) {
    const int first = static_cast<int>(table.columns.size());
    const auto coordinate = [&lattice, kind](const Row& row) {
        return lattice.coordinate_on_floor(kind, row.left);
    };
    table.columns.push_back(whole_column("u", [coordinate](const Row& row) { return coordinate(row).u; }));
    table.columns.push_back(whole_column("v", [coordinate](const Row& row) { return coordinate(row).v; }));
    table.columns.push_back({"letter", ColumnType::text, [coordinate](const Row& row) {
                                 return SqlValue{to_string(coordinate(row).letter)};
                             }});
    table.keys.push_back(
        {{first, first + 1}, [&lattice, kind](KeyValues at, std::vector<Row>& found) {
             if (std::ranges::any_of(
                     at, [](int value) { return value < -2 * max_coordinate || value > 2 * max_coordinate; }))
                 return;
             for (int floor = 0; floor < lattice.faces().floors().count; ++floor) {
                 for (const Letter letter : detail::letters_of(lattice.tiling(), kind)) {
                     if (const auto part = lattice.find_on_floor(kind, {at[0], at[1], letter}, floor))
                         found.push_back({*part});
                 }
             }
         }});
}

/// Without the named values, which come last.
Table part_table(const Map& map, PartKind kind, std::string name) {
    Table table{
        std::move(name), {whole_column("id", [](const Row& row) { return row.left; })}, {}, map.count(kind)};
    table.keys.push_back({{0}, [count = table.left_count](KeyValues id, std::vector<Row>& found) {
                              if (is_id(id[0], count)) found.push_back({static_cast<std::uint32_t>(id[0])});
                          }});
    if (map.is_lattice() && kind == PartKind::face) add_positions(table, map);
    if (map.floor_count() > 1) {
        table.columns.push_back(whole_column(
            "floor", [&map, kind](const Row& row) { return map.lattice().floor_of(kind, row.left); }));
    }
    if (map.is_lattice()) add_coordinates(table, map.lattice(), kind);
    table.columns.push_back({"x", ColumnType::real, [&map, kind](const Row& row) {
                                 return SqlValue{map.shape().center(kind, row.left).x};
                             }});
    table.columns.push_back({"y", ColumnType::real, [&map, kind](const Row& row) {
                                 return SqlValue{map.shape().center(kind, row.left).y};
                             }});
    return table;
}

Table pair_table(std::string name, std::string left, std::string right, std::size_t left_count) {
    return {std::move(name),
            {whole_column(std::move(left), [](const Row& row) { return row.left; }),
             whole_column(std::move(right), [](const Row& row) { return row.right; })},
            {},
            left_count,
            true};
}

Table relation_table(const Map& map, Relationship relationship) {
    const std::string left = to_string(detail::source_kind(relationship));
    const std::string right = to_string(detail::target_kind(relationship));
    Table table = pair_table(left + '_' + right, left, left == right ? "other" : right,
                             map.count(detail::source_kind(relationship)));
    for (const int column : {0, 1}) {
        const Relationship look_up = column == 0 ? relationship : detail::inverse(relationship);
        table.keys.push_back({{column}, [&map, look_up, column](KeyValues id, std::vector<Row>& found) {
                                  if (!is_id(id[0], map.count(detail::source_kind(look_up)))) return;
                                  const auto part = static_cast<std::uint32_t>(id[0]);
                                  detail::IndexList others;
                                  map.shape().relate(look_up, part, others);
                                  for (const std::uint32_t other : others)
                                      found.push_back(column == 0 ? Row{part, other} : Row{other, part});
                              }});
    }
    return table;
}

}  // namespace

Table face_table(const FaceGraph& graph) {
    Table table = part_table(graph.map(), PartKind::face, "faces");
    table.columns.push_back({"terrain", ColumnType::text, [&graph](const Row& row) {
                                 const TerrainLayer& layer = graph.map().terrain();
                                 return SqlValue{layer.name(layer.of(FaceId{row.left}))};
                             }});
    table.columns.push_back({"price", ColumnType::real,
                             [&graph](const Row& row) { return SqlValue{graph.price(FaceId{row.left})}; }});
    table.columns.push_back(
        whole_column("open", [&graph](const Row& row) { return graph.is_open(FaceId{row.left}); }));
    add_named_values(table, graph.map(), PartKind::face);
    return table;
}

Table move_table(const FaceGraph& graph) {
    Table table = pair_table("moves", "from_face", "to_face", graph.map().face_count());
    table.columns.push_back({"cost", ColumnType::real, [](const Row& row) { return SqlValue{row.cost}; }});
    for (const int column : {0, 1}) {
        table.keys.push_back({{column}, [&graph, column](KeyValues id, std::vector<Row>& found) {
                                  if (!is_id(id[0], graph.map().face_count())) return;
                                  const FaceId face{static_cast<std::uint32_t>(id[0])};
                                  const MoveRange range =
                                      column == 0 ? graph.moves_from(face) : graph.moves_into(face);
                                  // Where a portal runs beside a step, only the cheaper is listed.
                                  std::vector<Move> moves{range.begin(), range.end()};
                                  std::ranges::sort(moves);
                                  for (const Move& move : moves) {
                                      if (!found.empty() && found.back().left == move.from.index() &&
                                          found.back().right == move.to.index())
                                          continue;
                                      found.push_back({move.from.index(), move.to.index(), move.cost});
                                  }
                              }});
    }
    return table;
}

std::vector<Table> all_tables(const FaceGraph& graph) {
    std::vector<Table> tables{face_table(graph), part_table(graph.map(), PartKind::edge, "edges"),
                              part_table(graph.map(), PartKind::vertex, "vertices")};
    add_named_values(tables[1], graph.map(), PartKind::edge);
    add_named_values(tables[2], graph.map(), PartKind::vertex);
    for (const Relationship relationship :
         {Relationship::neighbors, Relationship::borders, Relationship::corners, Relationship::continues,
          Relationship::endpoints, Relationship::adjacent}) {
        tables.push_back(relation_table(graph.map(), relationship));
    }
    tables.push_back(move_table(graph));
    return tables;
}

std::string to_text(const SqlValue& value) {
    if (const auto* const whole = std::get_if<std::int64_t>(&value)) return std::to_string(*whole);
    if (const auto* const real = std::get_if<double>(&value)) return detail::format_number(*real);
    return std::holds_alternative<std::string>(value) ? std::get<std::string>(value) : "";
}

}  // namespace wayfield::io
