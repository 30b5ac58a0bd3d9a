// A study from files to files: which of two towns is nearer to each hex of the island.

#include <iostream>

#include <wayfield/io/picture.hpp>
#include <wayfield/io/requirement.hpp>
#include <wayfield/io/rules_file.hpp>
#include <wayfield/io/sql.hpp>
#include <wayfield/io/write.hpp>

int main(int argc, char** argv) try {
    using namespace wayfield;
    const std::filesystem::path data = argc > 1 ? argv[1] : "data";
    const RulesFile rules{data / "island.toml", "knight"};
    const Map map = read_map(data / "island.txt", rules.complete({}));
    const FaceGraph knight{map, rules.rules_for(map)};

    if (const auto failure = Requirement{"3,10 reaches 20,2"}.check(Reachability{knight}))
        throw Error{failure->reason};

    const std::vector towns{parse_position(map, "3,10"), parse_position(map, "20,2")};
    const Field field = distance_field(knight, towns, {.direction = Direction::toward, .nearest = true});
    write_field(field, "catchment_costs.csv");
    write_nearest(field, "catchments.npy");
    draw({.graph = knight, .field = field, .goals = towns, .title = "To the nearest town"}, "catchments.svg");

    std::cout << field.summary().reached << " hexes reach a town.\n";
    Database{knight}.write_csv("SELECT terrain, count(*) AS hexes FROM faces WHERE open GROUP BY terrain",
                               std::cout);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
