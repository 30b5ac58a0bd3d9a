#include "map_arguments.hpp"

#include <iostream>

#include <wayfield/detail/parallel.hpp>

#include <wayfield/io/index_file.hpp>
#include <wayfield/io/rules_file.hpp>
#include <wayfield/io/slope_text.hpp>

#include "files/strings.hpp"
#include "floor_options.hpp"
#include "price_advice.hpp"
#include "rules/cost_table.hpp"
#include "terrain_options.hpp"
#include "unit_arguments.hpp"

namespace wayfield::cli {
namespace {

using detail::fail;

Position parse_origin(const std::string& text) {
    const std::size_t comma = std::min(text.find(','), text.size());
    const auto col = detail::parse_number<int>(text.substr(0, comma));
    const auto row = detail::parse_number<int>(text.substr(std::min(comma + 1, text.size())));
    if (!col || !row) fail("--origin: '", text, "' is not COL,ROW");
    return {*col, *row};
}

std::pair<std::string, double> parse_named_amount(const std::string& flag, const std::string& text,
                                                  const char* form) {
    const std::size_t equals = text.rfind('=');  // The last, since '=' may be a name.
    if (equals == std::string::npos || equals == 0) fail(flag, ": '", text, "' is not ", form);
    const std::string name = text.substr(0, equals);
    return {name, parse_amount(flag + ' ' + name, text.substr(equals + 1))};
}

}  // namespace

void add_grid_option(CLI::App& command, std::optional<GridKind>& kind) {
    command
        .add_option_function<std::string>(
            "--grid", [&kind](const std::string& name) { kind = parse_grid_kind(io::lowercase(name)); },
            "square4, square8, hex-odd-r, hex-even-r, hex-odd-q, hex-even-q, hex-axial, triangle, "
            "triangle-q, triangle-rhombus, or staggered-odd-r and the like")
        ->type_name("GRID");
}

void add_wrap_option(CLI::App& command, std::optional<Wrap>& wrap) {
    add_choice<Wrap>(command, "--wrap", wrap, "Join opposite sides");
}

void add_algorithm_option(CLI::App& command, Algorithm& algorithm) {
    add_choice<Algorithm>(command, "--algorithm", algorithm,
                          "bfs takes the fewest steps; the others, the least cost");
}

double parse_amount(const std::string& flag, std::string_view text) {
    const auto number = detail::parse_number<double>(text);
    if (!number) fail(flag, ": '", text, "' is not a number");
    return *number;
}

std::vector<double> parse_amounts(const std::string& flag, const std::vector<std::string>& texts) {
    std::vector<double> amounts(texts.size());
    std::ranges::transform(texts, amounts.begin(),
                           [&](const std::string& text) { return parse_amount(flag, text); });
    return amounts;
}

FaceId parse_place(const Map& map, const std::string& flag, std::string_view text) {
    return detail::blame(flag, [&] { return parse_position(map, text); });
}

std::vector<FaceId> parse_places(const Map& map, const std::string& flag,
                                 const std::vector<std::string>& texts) {
    std::vector<FaceId> faces;
    for (const std::string& text : texts)
        std::ranges::copy(detail::blame(flag, [&] { return parse_positions(map, text); }),
                          std::back_inserter(faces));
    return faces;
}

void add_snaps(Json& results, const io::Snaps& snaps) {
    results["snapped"] = snaps.count;
    results["farthest_moved"] = snaps.farthest;
}

void MapArguments::declare(CLI::App& command) {
    command.add_option("MAP", path, "The map file")->required()->type_name(input_file);
    declare_options(command);
}

void MapArguments::declare_options(CLI::App& command) {
    command_ = &command;
    command.option_defaults()->group("Map");
    add_grid_option(command, reading_.grid);
    add_wrap_option(command, reading_.wrap);
    command
        .add_option_function<std::string>(
            "--origin", [this](const std::string& text) { reading_.origin = parse_origin(text); },
            "The position of the file's top-left face")
        ->type_name("COL,ROW");
    command.add_option("--format", reading_.format, "The file's format, if its name and content do not tell")
        ->transform(CLI::IsMember(map_formats(), CLI::ignore_case))
        ->type_name("");
    add_choice(
        command, "--header", {"yes", "no"}, [this](std::size_t place) { reading_.header = place == 0; },
        "Whether a table's first row is a header");

    command
        .add_option("--terrain", reading_.terrain, "GeoJSON and Tiled: the property that names the terrain")
        ->type_name("NAME");
    command
        .add_option("--layer", reading_.layers, "Tiled and LDtk: read only this layer or group (repeatable)")
        ->type_name("NAME")
        ->allow_extra_args(false);
    declare_floors(command, reading_);
    command.add_option("--level", reading_.level, "LDtk: the level to read")->type_name("NAME");
    command.add_option("--project", reading_.project, "Tiled: the project that gives the classes' defaults")
        ->type_name(input_file);
    add_choice<Pixels>(command, "--pixels", reading_.pixels,
                       "Images: dark is blocked, grey is the price, or colours are terrains");
    CLI::Option* const heights =
        command.add_flag("--heights", reading_.heights, "The file's numbers are heights, not prices");
    command.add_option("--heights-from", reading_.heights_from, "A raster of heights")
        ->type_name(input_file)
        ->excludes(heights);
    declare_layers(command, reading_);
    command.add_option("--tolerance", reading_.tolerance, "Polygons: weld vertices that are this near")
        ->type_name("LENGTH");
    command.add_flag_callback(
        "--no-split", [this] { reading_.split_edges = false; },
        "Polygons: neighbours must share both ends of an edge");
    add_choice(
        command, "--coordinates", {"lonlat", "planar"},
        [this](std::size_t place) { reading_.geographic = place == 0; },
        "GeoJSON and rasters: degrees, with steps in metres, or plain units");
    add_choice(
        command, "--up", {"y", "z"}, [this](std::size_t place) { reading_.z_up = place == 1; },
        "OBJ: the axis of height");

    command.option_defaults()->group("Rules");
    CLI::Option* const rules =
        command.add_option("--rules", rules_path_, "A TOML file of rules, which other flags override")
            ->type_name(input_file);
    command.add_option("--traveller", traveller_, "One of that file's travellers")
        ->type_name("NAME")
        ->needs(rules);
    command.add_option("--permission", permissions_, "What the traveller shows at gates (repeatable)")
        ->allow_extra_args(false)
        ->type_name("NAME");
    command.add_flag("--no-keys", leaves_keys_, "Pick up no keys, so that locked doors stay shut");
    command.add_option("--climb", climb_, "The cost of each unit of height gained, and lost")
        ->type_name("UP[,DOWN]");
    command
        .add_option("--slope", slope_,
                    "Price slopes: tobler, r.walk[:A,B,C,D], or a factor as a formula of s")
        ->type_name("MODEL");
    command.add_option("--max-slope", max_slope_, "Bar steps that are steeper, as rise over run")
        ->type_name("S");
    command
        .add_option("--unit-size", unit_size_, "N by N squares, or elsewhere the faces within N - 1 steps")
        ->type_name("N");
    command.add_option("--unit-radius", unit_radius_, "A round unit about its position, in world units")
        ->type_name("R");
    command.add_flag("--touching", touching_, "Polygons: also move between faces that touch at a point");
    command
        .add_option("--cost", prices_,
                    "Price a terrain; inf blocks, and '*' is every unpriced one (repeatable)")
        ->type_name("TERRAIN=PRICE")
        ->allow_extra_args(false);
    command.add_option("--cost-table", cost_table_, "CSV with the columns class, and cost or km/h")
        ->type_name(input_file);
    command
        .add_option("--edge-kind-cost", edge_kind_costs_,
                    "The extra cost of an edge of this kind; inf bars it, and '*' is the rest (repeatable)")
        ->type_name("KIND=COST")
        ->allow_extra_args(false);
    add_choice<Diagonals>(command, "--diagonals", diagonals_,
                          "What a diagonal move needs of the two faces beside it; a staggered grid has none "
                          "without this");
    command.add_option("--diagonal-length", diagonal_length_, "Instead of sqrt 2")->type_name("LENGTH");
    add_choice<StepCost>(command, "--step-cost", step_cost_,
                         "Pay the entered face's price, or the mean of both");

    command.option_defaults()->group("Options");
    command.add_option("--threads", threads_, "How many threads to use")->check(CLI::Range(1, 1024));
    reporter.declare(command);
}

LoadedMap MapArguments::with_flags(MapFile file, Rules rules) const {
    const Map& map = file.map;
    const bool has_speeds = !cost_table_.empty() && io::apply_cost_table(cost_table_, map, rules);
    for (const std::string& entry : prices_) {
        const auto [terrain, price] = parse_named_amount("--cost", entry, "TERRAIN=PRICE");
        rules.cost(terrain, price);
    }
    for (const std::string& entry : edge_kind_costs_) {
        const auto [kind, extra] = parse_named_amount("--edge-kind-cost", entry, "KIND=COST");
        rules.edge_kind_cost(kind, extra);
    }
    if (const std::vector<std::string> unused = rules.unused_terrains(map); !unused.empty()) {
        constexpr std::size_t most_listed = 5;
        std::string list;
        for (const std::string& name : std::span{unused}.first(std::min(unused.size(), most_listed)))
            list += (list.empty() ? "'" : ", '") + name + '\'';
        note(path, " has no terrain ", list, unused.size() > most_listed ? ", and more that are priced" : "");
    }
    if (!climb_.empty()) {
        const std::size_t comma = climb_.find(',');
        rules.climb(parse_amount("--climb", climb_.substr(0, comma)),
                    comma == std::string::npos ? 0 : parse_amount("--climb", climb_.substr(comma + 1)));
    }
    if (is_given("--slope")) rules.slope(detail::blame("--slope", [&] { return parse_slope(slope_); }));
    if (is_given("--max-slope")) rules.max_slope(parse_amount("--max-slope", max_slope_));
    if (diagonals_) rules.diagonals(*diagonals_);
    if (step_cost_) rules.step_cost(*step_cost_);
    if (!diagonal_length_.empty()) rules.diagonal_length(parse_amount("--diagonal-length", diagonal_length_));
    const detail::NamedCosts& kinds = rules.rule_set().edge_kind_costs;
    const bool prices_all_edges = map.is_dual() && kinds.size() == 1 && kinds.exactly("*");
    if (!kinds.empty() && !prices_all_edges && rules.rule_set().edge_kinds.empty() &&
        map.stairways().empty() && map.values(PartKind::edge, edge_kind_values) == nullptr)
        note(path, " has no kinds of edges to price");
    if (touching_) rules.touching();
    if (unit_size_) rules.unit_size(*unit_size_);
    if (is_given("--unit-radius")) rules.unit_radius(parse_amount("--unit-radius", unit_radius_));
    refuse_idle_rules(rules, map);
    return {std::move(file), for_holder(std::move(rules), permissions_, !leaves_keys_), has_speeds};
}

void MapArguments::refuse_idle_rules(const Rules& rules, const Map& map) const {
    const bool is_staggered = map.has_rows() && detail::is_staggered(map.grid().kind);
    refuse_idle(is_staggered && !rules.rule_set().asks_for_diagonals, {"--diagonal-length"},
                "on a staggered grid until --diagonals gives it diagonal moves");
    refuse_idle(!is_staggered && (!map.is_lattice() || map.grid().kind != GridKind::square8),
                {"--diagonals", "--diagonal-length"},
                map.is_lattice() ? "on a grid without diagonal moves; --grid square8 has them"
                                 : "on polygons; --touching allows moves through corners");
    refuse_idle(rules.rule_set().diagonals == Diagonals::never, {"--diagonal-length"},
                "where diagonals are barred");
    refuse_idle(rules.rule_set().keys.empty(), {"--no-keys"}, "where the rules lay no keys");
    refuse_idle(map.is_lattice(), {"--touching"}, "on a lattice; --grid square8 has diagonal moves");
    refuse_idle(map.values(PartKind::face, height_values) == nullptr, {"--climb", "--slope", "--max-slope"},
                map.is_dual() ? "along edges whose vertices have no heights"
                              : "on a map that has no heights; --heights or --heights-from gives it some");
}

MapFile MapArguments::read_file(const ReadOptions& options) const {
    MapFile file = read_map_file(path, options);
    if (prefers_four_neighbours && !options.grid && !diagonals_ && diagonal_length_.empty() &&
        file.format != "wayfield" && file.map.is_lattice() && file.map.grid().kind == GridKind::square8) {
        ReadOptions with_four = options;
        with_four.grid = GridKind::square4;
        file = read_map_file(path, with_four);
    }
    std::vector<std::filesystem::path> inputs = file.companions;
    inputs.emplace_back(path);
    protect(inputs);
    refuse_idle(reading_.heights_from.empty() && reading_.burn.empty() && !has_own_layers, {"--resample"},
                "without another raster");
    refuse_idle(file.format != "image", {"--pixels"}, "on a map that is no image");
    refuse_idle(reading_.heights, {"--pixels"}, "with --heights, which reads grey levels");
    refuse_idle(file.format != "obj", {"--up"}, "on a map that is no OBJ file");
    reporter.check(file.map, 1, !rules_path_.empty());
    return file;
}

LoadedMap MapArguments::read(const std::string& traveller) const {
    reporter.check();
    std::optional<RulesFile> rules_file;
    if (!rules_path_.empty()) rules_file.emplace(rules_path_, traveller.empty() ? traveller_ : traveller);
    if (!rules_file && !traveller.empty()) fail("the traveller '", traveller, "' needs --rules");
    ReadOptions options = rules_file ? rules_file->complete(reading_) : reading_;
    options.progress = terminal_progress("reading");
    MapFile file = read_file(options);
    refuse_idle(along_edges_ == true, {"--heights", "--heights-from"},
                "along edges, where the heights of faces do not count");
    refuse_idle(!shows_heights && climb_.empty() && slope_.empty() && max_slope_.empty() &&
                    !file.saved_rules().rule_set().needs_heights() &&
                    !(rules_file && rules_file->prices_climbing()),
                {"--heights", "--heights-from"},
                "on costs until climbing has a price; give --slope, --max-slope or --climb, which may be 0");
    for (const std::string& remark : file.notes) note(path, ": ", remark);
    if (!file.notes.empty() && !is_given("--layer") && !std::ranges::all_of(file.layers, &TileLayer::is_used))
        note("--layer makes a hidden layer ground");
    const bool takes_dual = along_edges_ == true && !file.map.is_dual();
    refuse_idle(takes_dual, {"--cost"}, "along edges, which --edge-kind-cost prices by their kind");
    refuse_idle(takes_dual, {"--diagonals", "--diagonal-length", "--touching"}, "along edges");
    refuse_idle(takes_dual && file.map.floor_count() == 1, {"--stairs"}, "along edges");
    if (along_edges_ && *along_edges_ != file.map.is_dual()) {
        file.map = file.map.dual();
        if (std::exchange(file.rules, std::nullopt))
            note(path, ": its saved rules are not for moves ", takes_dual ? "along edges" : "between faces",
                 ", and do not count");
    }
    Rules rules = rules_file ? rules_file->rules_for(file.map, file.saved_rules()) : file.saved_rules();
    // A price for "." is meant for faces, and would fall on the dual's open ground.
    if (takes_dual && !std::exchange(rules.rule_set_to_change().prices, {}).empty())
        note("the prices of terrains do not count along edges");
    return with_flags(std::move(file), std::move(rules));
}

Window MapArguments::open_window(Position first, Position last) const {
    reporter.check();
    if (!reading_.grid || reading_.wrap.value_or(Wrap::none) != Wrap::none || !rules_path_.empty() ||
        reading_.tolerance)
        fail("a window needs --grid, and takes no --wrap, --rules or --tolerance");
    refuse_idle(true,
                {"--origin",   "--format", "--header",      "--terrain",      "--layer",    "--level",
                 "--project",  "--pixels", "--heights",     "--heights-from", "--no-split", "--coordinates",
                 "--up",       "--above",  "--floor",       "--stairs",       "--crs",      "--classes",
                 "--resample", "--voids",  "--height-unit", "--burn"},
                "on a window, which reads no file");
    refuse_idle(true, {"--unit-radius"}, "on a window, which has no obstacles");
    return endless_window(*reading_.grid, first, last, unit_size_.value_or(1));
}

FaceGraph MapArguments::compile(const LoadedMap& loaded) const {
    try {
        return loaded.file.graph(loaded.rules);
    } catch (const UnpricedTerrain& error) {
        throw UnpricedTerrain{
            detail::concat(path, ": ", error.what(), flags_that_settle(error, loaded.file))};
    } catch (const detail::SettingError& error) {
        fail(path, ": ", error.what(), error.setting);
    } catch (const Error& error) {
        fail(path, ": ", error.what());
    }
}

void MapArguments::declare_along(CLI::App& command) {
    add_choice(
        command, "--along", {"faces", "edges"}, [this](std::size_t place) { along_edges_ = place == 1; },
        "With edges, go from vertex to vertex; a position is then @X,Y or U,V[,LETTER]");
}

void MapArguments::declare_snap(CLI::App& command) {
    command
        .add_option("--snap", snap_,
                    "Move a start or goal that is blocked or off the map to open ground within this many "
                    "world units")
        ->type_name("D");
}

io::Snapper MapArguments::snapper_for(const FaceGraph& graph) const {
    if (!is_given("--snap")) return {graph, std::nullopt};
    refuse_idle(graph.map().is_dual(), {"--snap"}, "along edges");
    const double within = parse_amount("--snap", snap_);
    const bool is_distance = within >= 0;
    if (!is_distance) fail("--snap: the distance is ", within, "; it must be 0 or more");
    // A key may yet open a door.
    return {detail::fetches_keys(graph, {}) ? graph.ungated() : graph, within};
}

void MapArguments::declare_index(CLI::App& command) {
    command.add_option("--index", index_path_, "An index from 'wayfield prepare'")->type_name(input_file);
}

Picture MapArguments::load_picture() const {
    const LoadedMap loaded = read();
    Picture picture{compile(loaded)};
    // Any other price may be in another unit.
    const bool has_speeds_alone =
        loaded.has_speeds && prices_.empty() && rules_path_.empty() && !picture.graph.map().is_dual();
    if (has_speeds_alone && picture.graph.map().length_unit() == "metres") picture.unit = "seconds";
    return picture;
}

std::optional<SearchIndex> MapArguments::load_index(const FaceGraph& graph) const {
    if (index_path_.empty()) return std::nullopt;
    SearchIndex index = read_index(index_path_, graph);
    if (!index.is_stored_whole()) note(index_path_, " stores no tables, so the index was prepared again");
    return index;
}

ExitStatus MapArguments::with_threads(const Action& work, int unless_asked) const {
    detail::use_threads(threads_ != 0 ? threads_ : unless_asked);
    return work();
}

}  // namespace wayfield::cli
