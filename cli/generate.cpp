#include <iostream>

#include <wayfield/generate.hpp>
#include <wayfield/io/saved_map.hpp>
#include <wayfield/io/write.hpp>

#include "map_arguments.hpp"
#include "saved/map_bytes.hpp"

namespace wayfield::cli {
namespace {

struct GenerateCommand {
    std::string style = "terrain";
    std::string size = "64x64";
    std::optional<GridKind> kind;
    std::optional<Wrap> wrap;
    TerrainOptions terrain;
    RoomOptions rooms;
    std::string output;
    Reporter reporter;

    void declare(CLI::App& command) {
        command.add_option("STYLE", style, "What to make")
            ->check(CLI::IsMember({"terrain", "rooms", "maze"}))
            ->capture_default_str();
        add_grid_option(command, kind);
        add_wrap_option(command, wrap);
        command.add_option("--size", size, "Columns and rows")->type_name("COLSxROWS")->capture_default_str();
        command.add_option("--seed", terrain.seed, "The same seed gives the same map")->capture_default_str();
        command.add_option("--max-price", terrain.max_price, "Terrain: the highest price, 1 to 9")
            ->capture_default_str();
        command.add_option("--blocked", terrain.blocked, "Terrain: the share of blocked faces")
            ->capture_default_str();
        command.add_option("--feature-size", terrain.feature_size, "Terrain: faces from hill to valley")
            ->capture_default_str();
        command.add_option("--room-size", rooms.room_size, "Rooms: faces from wall to wall")
            ->capture_default_str();
        command
            .add_option("-o,--output", output,
                        "Write the map here, as text or .wayfield, not to standard output")
            ->type_name(output_file);
        reporter.declare(command);
    }

    [[nodiscard]] Grid grid() const {
        const std::size_t times = size.find_first_of("xX,");
        const auto columns = detail::parse_number<int>(size.substr(0, times));
        const auto rows =
            times == std::string::npos ? columns : detail::parse_number<int>(size.substr(times + 1));
        if (!columns || !rows) detail::fail("--size: '", size, "' is not COLSxROWS");
        return {.kind = kind.value_or(GridKind::square4),
                .columns = *columns,
                .rows = *rows,
                .wrap = wrap.value_or(Wrap::none)};
    }

    [[nodiscard]] Map generate() const {
        if (style == "rooms") return generate_rooms(grid(), {terrain.seed, rooms.room_size});
        if (style == "maze") return generate_maze(grid(), terrain.seed);
        return generate_terrain(grid(), terrain);
    }

    [[nodiscard]] ExitStatus run(const CLI::App& command) const {
        reporter.check();
        refuse_idle(command, style != "terrain", {"--max-price", "--blocked", "--feature-size"},
                    "except on terrain");
        refuse_idle(command, style != "rooms", {"--room-size"}, "except on rooms");
        if (output.empty() && reporter.is_json())
            detail::fail("--json needs -o, since the map would go to standard output too");
        const FaceGraph graph{generate()};
        reporter.draw({graph});
        if (output.empty()) {
            write_text_map(graph.map(), std::cout);
            return yes;
        }
        io::extension_of(output) == io::saved_extension ? write_map(graph.map(), output)
                                                        : write_text_map(graph.map(), output);
        reporter.print({{"grid", to_string(grid().kind)},
                        {"faces", graph.map().face_count()},
                        {"open_faces", graph.open_face_count()}});
        return yes;
    }
};

}  // namespace

Action declare_generate(CLI::App& command) {
    auto generate = std::make_shared<GenerateCommand>();
    generate->declare(command);
    return [generate, &command] { return generate->run(command); };
}

}  // namespace wayfield::cli
