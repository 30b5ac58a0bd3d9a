#include <cstring>
#include <numeric>
#include <random>

#include <nlohmann/json.hpp>

#include <wayfield/io/picture.hpp>
#include <wayfield/io/read_map.hpp>

#include "pictures/face_pixels.hpp"
#include "pictures/painter.hpp"
#include "pictures/png_encoder.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/threads.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

std::string drawn_as(const std::string& file, const Picture& picture) {
    const Scratch scratch;
    draw(picture, scratch / file);
    return scratch.read(file);
}

nlohmann::json page_data(const Picture& picture) {
    const std::string page = drawn_as("a.html", picture);
    const std::size_t start = page.find('{', page.find("id='picture'"));
    return nlohmann::json::parse(page.substr(start, page.find("</script>") - start));
}

template <class Number>
std::vector<Number> page_array(const nlohmann::json& packed, std::size_t count) {
    const std::string bytes =
        io::inflate_bytes(io::from_base64(packed.get<std::string>()), count * sizeof(Number));
    std::vector<Number> values(count);
    std::memcpy(values.data(), bytes.data(), bytes.size());
    if constexpr (std::integral<Number>) std::partial_sum(values.begin(), values.end(), values.begin());
    return values;
}

TEST_CASE("Every face of a large lattice has a pixel of its own colour", "[io][pictures]") {
    const Map map =
        GENERATE(Map{Grid{GridKind::hex_odd_r, 900, 400}}, Map{Grid{GridKind::hex_even_q, 1300, 30}},
                 Map{Grid{GridKind::triangle, 1500, 60}}, Map{Grid{GridKind::triangle_q, 40, 1500}},
                 Map{Grid{GridKind::square4, 6000, 40}}, Map{Grid{GridKind::square4, 700, 20}, 3},
                 Map{Grid{GridKind::square8, 1300, 20}}.with_layout(Layout{GridKind::square8, 3, 7}));
    CAPTURE(to_string(map.grid().kind), map.face_count());
    // Eight colours, of which no two faces that touch have the same.
    Shading shading{"", {}, Shading::Scale::categories};
    for (const FaceId face : map.faces())
        shading.values.push_back((map.position(face).col + 3 * map.position(face).row) % 8);
    const Picture picture{.graph = FaceGraph{map}, .shading = shading};
    const Scratch scratch;
    draw(picture, scratch / "a.png");
    const Map image = read_map(scratch / "a.png", {.pixels = Pixels::colours});

    const io::Painter painter{picture, {}, {}};
    const io::Colouring colouring = io::colour_faces({picture, {}, {}, true});
    std::size_t missing = 0;
    for (const FaceId face : map.faces()) {
        const Point at = painter.pixel(face);
        const std::string name = image.terrain().name(
            image.terrain().of(image.face(static_cast<int>(at.x), static_cast<int>(at.y))));
        if (std::stoul(name.substr(1), nullptr, 16) != colouring.of(face)) ++missing;
    }
    CHECK(missing == 0);
    CHECK_FALSE(painter.view().is_sample());
}

TEST_CASE("A PNG file holds every pixel, in the same bytes on any number of threads", "[io][pictures]") {
    // One strip or several.
    const auto [width, height] = GENERATE(std::pair{1, 1}, std::pair{1, 700}, std::pair{86, 3},
                                          std::pair{613, 450}, std::pair{10'923, 14});
    const unsigned usual_run = GENERATE(1U, 5U, 400U);
    CAPTURE(width, height, usual_run);
    std::mt19937 random{usual_run};
    io::Bitmap image{width, height};
    const std::span<io::Colour> pixels = image.pixels();
    const auto stride = static_cast<std::size_t>(width);
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        if (i > 0 && random() % usual_run != 0) {
            pixels[i] = pixels[i > stride && i / stride % 3 == 0 ? i - stride : i - 1];
        } else {
            pixels[i] = 0x010305U * static_cast<io::Colour>(std::countr_zero(random() | 1U << 30U));
        }
    }
    const auto encoded_on = [&](int count) {
        const Threads threads{count};
        return io::encode_png(image);
    };
    const std::string bytes = encoded_on(1);
    CHECK((encoded_on(3) == bytes));
    const Scratch scratch;
    const Map read = read_map(scratch.write("a.png", bytes), {.pixels = Pixels::colours});
    std::vector<io::Colour> colours;
    for (const TerrainId id : read.terrain().terrains())
        colours.push_back(
            static_cast<io::Colour>(std::stoul(read.terrain().name(id).substr(1), nullptr, 16)));
    REQUIRE(read.grid().columns == width);
    CHECK(std::ranges::equal(read.faces(), pixels, {},
                             [&](FaceId face) { return colours[read.terrain().of(face).index()]; }));
    if (usual_run == 400 && pixels.size() > 100'000) CHECK(bytes.size() < pixels.size() / 10);
}

TEST_CASE("A row of pixels shows the faces that picking finds", "[io][pictures]") {
    for (int seed = 0; seed < 140; ++seed) {
        CAPTURE(seed);
        Map map = random_world(seed, 9).map();
        if (seed < 28) map = Map{Grid{static_cast<GridKind>(seed % 14), 10, 7, {-20, 31}}};
        if (seed < 14) map = map.with_layout(Layout{{5, -3}, {1.3, 0.4}, {-0.9, 2}});
        const Picture picture{FaceGraph{map.with_terrain(TerrainLayer::open_ground(map.face_count()))}};
        const io::Stage stage{picture, {}, {.face_pixels = 7, .usual_side = 80}, true};
        const io::FaceColours numbers{[](FaceId face) { return face.index() + 1; }};
        std::size_t wrong = 0;
        for (int row = 0; row < stage.view().height(); ++row) {
            std::vector<io::Colour> pixels(static_cast<std::size_t>(stage.view().width()));
            io::paint_face_pixels(stage, numbers, 0, row, pixels);
            for (Point at{0.5, row + 0.5}; const io::Colour pixel : pixels) {
                // On a border, either side will do.
                const auto shows = [&](Point nudge) {
                    const std::optional<FaceId> face = stage.face_at(at + 1e-4 * nudge, 0);
                    return pixel == (face ? numbers(*face) : 0);
                };
                if (std::ranges::none_of(std::array<Point, 5>{{{}, {3, 1}, {-3, -1}, {-1, 3}, {1, -3}}},
                                         shows))
                    ++wrong;
                ++at.x;
            }
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("Each face of a field has the colour that the legend gives its cost", "[io][pictures]") {
    const int seed = GENERATE(range(0, 40));
    CAPTURE(seed);
    const FaceGraph graph =
        seed == 0 ? FaceGraph{Map{Grid{GridKind::hex_odd_r, 70, 60}, 2}} : random_world(seed, 9).graph;
    const IdRange<FaceId> faces = graph.map().faces();
    const auto source = std::ranges::find_if(faces, [&](FaceId face) { return graph.is_open(face); });
    if (source == faces.end()) return;
    const Picture picture{graph, distance_field(graph, *source)};
    const io::Colouring colouring = io::colour_faces({picture, {}, {}, true});
    for (const FaceId face : faces) {
        const auto entry = std::ranges::find(colouring.legend, colouring.of(face), &io::LegendEntry::colour);
        REQUIRE(entry != colouring.legend.end());
        if (const double cost = picture.field->cost(face); cost == infinity) {
            REQUIRE(entry->label == (graph.is_open(face) ? "unreached" : "blocked"));
        } else {
            REQUIRE(cost >= std::stod(entry->label) * (1 - 1e-9));
            REQUIRE(cost < std::stod(entry->label.substr(entry->label.find('<') + 1)) * (1 + 1e-9));
        }
    }
}

TEST_CASE("A picture says when it is a sample", "[io][pictures]") {
    const auto of_length = [](int columns) {
        return drawn_as("a.svg", {FaceGraph{Map{Grid{GridKind::square4, columns, 2}}}});
    };
    CHECK_THAT(of_length(30'000), !says("sample"));
    CHECK_THAT(of_length(30'001), says("This is a sample"));
    CHECK_FALSE(io::Viewport(Map{Grid{GridKind::square4, 4096, 4096}}, {}, {}).is_sample());
    const io::Viewport view{Map{Grid{GridKind::hex_odd_r, 4096, 4096}}, {}, {}};
    CHECK(view.is_sample());
    CHECK(1.0 * view.width() * view.height() == Approx(4096 * 4096).epsilon(0.001));
}

TEST_CASE("A page has each face's centre and corners", "[io][pictures]") {
    for (int seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        const Map map = seed % 10 == 0 ? Map{Grid{GridKind::triangle, 5, 3}, 6} : random_world(seed, 7).map();
        const Picture picture{FaceGraph{map.with_terrain(TerrainLayer::open_ground(map.face_count()))}};
        const io::Stage stage{picture, {}, {}, false};
        const Map& ground = stage.ground();
        const nlohmann::json data = page_data(picture);
        const nlohmann::json& places = data["places"];
        const std::size_t count = ground.face_count();
        std::vector<Point> centres;
        if (ground.is_lattice()) {
            const auto frame =
                page_array<Point>(places["frame"], 2 + static_cast<std::size_t>(ground.floor_count()));
            const auto u = page_array<std::int32_t>(places["u"], count);
            const auto v = page_array<std::int32_t>(places["v"], count);
            for (const FaceId face : ground.faces())
                centres.push_back(frame[2 + static_cast<std::size_t>(ground.floor(face))] +
                                  u[face.index()] * frame[0] + v[face.index()] * frame[1]);
        } else {
            centres = page_array<Point>(places["centres"], count);
        }

        const auto sum = [](const auto& list) {
            return static_cast<std::size_t>(std::accumulate(list.begin(), list.end(), 0));
        };
        const auto shape_of = page_array<std::int32_t>(data["shapes"]["shapeOf"], count);
        const auto rings = page_array<std::int32_t>(data["shapes"]["ringCounts"],
                                                    static_cast<std::size_t>(std::ranges::max(shape_of)) + 1);
        const auto sizes = page_array<std::int32_t>(data["shapes"]["cornerCounts"], sum(rings));
        const auto corners = page_array<Point>(data["shapes"]["corners"], sum(sizes));
        REQUIRE(rings.size() <= (ground.is_lattice() ? 2 : count));
        for (const FaceId face : ground.faces()) {
            const auto shape = static_cast<std::size_t>(shape_of[face.index()]);
            std::size_t next = sum(std::span{sizes}.first(sum(std::span{rings}.first(shape))));
            for (const Ring& ring : stage.outline(ground, face)) {
                for (const Point corner : ring)
                    REQUIRE(detail::length(centres[face.index()] + corners.at(next++) - corner) < 1e-6);
            }
        }
    }
}

TEST_CASE("Names stay text in a page", "[io][pictures]") {
    const std::string name = "</script></title><!--<b>\"\\\n&amp;";
    const FaceGraph graph{
        Map{Grid{GridKind::square4, 1, 1}, TerrainLayer{{{name, 1}}, std::vector<std::uint8_t>{0}}}};
    const Picture picture{.graph = graph,
                          .marked = {FaceId{0}},
                          .marked_name = name,
                          .title = name,
                          .unit = name,
                          .caption = name};
    CHECK_THAT(drawn_as("a.html", picture), !says("<b>") && !says("<!--") && says("<title>&lt;/script&gt;"));
    const nlohmann::json data = page_data(picture);
    for (const char* const where :
         {"/title", "/caption", "/facts/unit", "/facts/terrains/0", "/layers/0/name"})
        CHECK(data.at(nlohmann::json::json_pointer{where}) == name);
}

TEST_CASE("A bare path is captioned with its cost, if it can be walked", "[io][pictures]") {
    const Map map = Map::from_rows(GridKind::square4, {".23"});
    Picture picture{.graph = FaceGraph{map}, .path = {FaceId{0}, FaceId{1}, FaceId{2}}};
    CHECK(page_data(picture)["caption"] == "cost 5");
    picture.obstacles.costs = {{FaceId{0}, 9}, {FaceId{1}, 0.5}};
    CHECK(page_data(picture)["caption"] == "cost 5.5");
    picture.path = {FaceId{0}, FaceId{2}};
    CHECK(page_data(picture)["caption"].get<std::string>().empty());
}

TEST_CASE("A cost is called a length only if it is one", "[io][pictures]") {
    const auto caption = [](const std::string& row, const std::string& unit) {
        const Map map = Map::from_rows(GridKind::square4, {row})
                            .with_layout(Layout{GridKind::square4, 10, 10}, StepLength::world);
        return page_data({.graph = FaceGraph{map}, .path = {FaceId{0}, FaceId{1}}, .unit = unit})["caption"];
    };
    CHECK(caption("..#", "") == "cost 10 world units");
    CHECK(caption(".2#", "") == "cost 20");
    CHECK(caption(".2#", "seconds") == "cost 20 seconds");
}

TEST_CASE("A field tells what lies beyond its budget from what is cut off", "[io][pictures]") {
    const FaceGraph graph{Map::from_rows(GridKind::square4, {"......"})};
    const Direction direction = GENERATE(Direction::from, Direction::toward);
    const Obstacles obstacles{.blocked = {FaceId{4}}};
    const Field field =
        distance_field(graph, FaceId{0}, {.direction = direction, .budget = 1, .obstacles = obstacles});
    const nlohmann::json data =
        page_data({.graph = graph, .field = field, .obstacles = obstacles, .budget = 1});
    CHECK(page_array<std::int32_t>(data["facts"]["isBeyondBudget"], 6) == std::vector{0, 0, 1, 1, 0, 0});
    std::map<std::string, int> legend;
    for (const auto& entry : data["colouring"]["legend"]) legend[entry["label"]] = entry["colour"];
    const auto colours = page_array<std::int32_t>(data["colouring"]["colours"], 6);
    CHECK(colours[2] == legend.at("beyond the budget"));
    CHECK(colours[5] == legend.at("unreached"));
    CHECK(colours[2] != colours[5]);
}

TEST_CASE("The ends of turns are numbered where the unit stops", "[io][pictures]") {
    const FaceGraph graph{Map::from_rows(GridKind::square4, {"......"})};
    const Picture picture{.graph = graph,
                          .answer = PathFinder{graph}.find(FaceId{0}, FaceId{5}, {.turn_points = 2})};
    const io::Stage stage{picture, {}, {}, true};
    const io::Layer ends = io::compose(stage).layers.back();
    REQUIRE(ends.texts == Texts{"1", "2", "3"});
    CHECK(ends.points[0] == stage.pixel(FaceId{2}));
    CHECK(ends.points[1] == stage.pixel(FaceId{4}));
    CHECK(stage.face_at(ends.points[2], 0) == FaceId{5});
}

TEST_CASE("The storeys of a mesh lie apart in a still picture, and are floors of a page", "[io][pictures]") {
    const Picture picture{FaceGraph{read_map(WAYFIELD_ROOT "/data/loft.obj")}};
    const std::vector<int> floors = storeys(picture.graph.map());
    REQUIRE(std::pair{floors.front(), floors.back()} == std::pair{0, 1});
    CHECK(page_array<std::int32_t>(page_data(picture)["places"]["storey"], floors.size()) == floors);

    const io::Painter painter{picture, {}, {}};
    const io::Stage stage{picture, {}, {}, true};
    for (const FaceId face : picture.graph.map().faces()) {
        const int floor = floors[face.index()];
        CHECK((painter.pixel(face).x > painter.view().corner().x + painter.view().width()) == (floor == 1));
        CHECK(stage.face_at(stage.pixel(face), floor) == face);
    }
    CHECK_THAT(drawn_as("a.svg", picture), says(">floor 0<") && says(">floor 1<"));
}

TEST_CASE("A walk is drawn only on storeys that have ground along it", "[io][pictures]") {
    const FaceGraph graph{read_map(WAYFIELD_ROOT "/data/loft.obj")};
    const Point on_loft = graph.map().center(FaceId{3});
    const Picture picture{.graph = graph, .walk = {on_loft, on_loft + Point{0, 1}}};
    const io::Stage stage{picture, {}, {}, true};
    const io::Layers layers = io::compose(stage).layers;
    REQUIRE(layers.at(0).name == "route");
    CHECK(std::set(layers[0].storeys.begin(), layers[0].storeys.end()) == std::set{stage.storey(FaceId{3})});
    CHECK(detail::length(layers[0].points.back() - stage.view().to_pixel(picture.walk.back())) < 1e-9);
}

TEST_CASE("A walk over or under another storey stays on that of its start", "[io][pictures]") {
    const FaceGraph graph{read_map(WAYFIELD_ROOT "/data/loft.obj")};
    const FaceId start{GENERATE(0U, 4U)};
    const Point at = graph.map().center(FaceId{0});
    const Picture picture{.graph = graph, .walk = {at, at + Point{1, 0}}, .starts = {start}};
    const io::Stage stage{picture, {}, {}, true};
    std::set<int> used;
    for (const io::Layer& layer : io::compose(stage).layers) {
        if (!layer.name.empty()) used.insert(layer.storeys.begin(), layer.storeys.end());
    }
    CHECK(used == std::set{start == FaceId{0} ? 0 : 1});
}

}  // namespace
}  // namespace wayfield::test
