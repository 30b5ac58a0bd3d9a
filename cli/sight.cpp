#include "sight_arguments.hpp"

namespace wayfield::cli {
namespace {

struct SightCommand : MapArguments {
    std::vector<std::string> viewers;
    std::string target;
    std::string budget;
    SightArguments looking;

    void declare_own(CLI::App& command) {
        command.add_option("--from", viewers, "The viewer; several pool what they see")
            ->required()
            ->type_name("P");
        looking.declare(command, "--radius", "How far the viewer sees");
        command.add_option("--to", target, "Also say whether this face is seen")->type_name("P");
        command.add_option("--budget", budget, "Let the viewer first move for at most this cost")
            ->type_name("COST");
    }

    /// Eyes need no prices, once it is said what hides.
    [[nodiscard]] FaceGraph load_for_eyes() const {
        LoadedMap loaded = read();
        if (is_given("--opaque") && !is_given("--budget") && !loaded.rules.rule_set().prices.exactly("*"))
            loaded.rules.cost("*", 1);
        return compile(loaded);
    }

    [[nodiscard]] std::vector<FaceId> stands(const Picture& picture) const {
        if (!is_given("--budget")) return picture.starts;
        PathFinder finder{picture.graph};
        std::vector<FaceId> faces;
        for (const FaceId start : picture.starts) {
            const Range moves = finder.range(start, parse_amount("--budget", budget));
            for (const Range::Entry& entry : moves.entries()) faces.push_back(entry.face);
        }
        return faces;
    }

    [[nodiscard]] ExitStatus run() const {
        refuse_idle(!is_given("--budget"),
                    {"--permission", "--no-keys", "--unit-size", "--unit-radius", "--step-cost"},
                    "on a viewer who does not move; see --budget");
        Picture picture{load_for_eyes()};
        const Map& map = picture.graph.map();
        picture.starts = parse_places(map, "--from", viewers);
        if (is_given("--to")) picture.goals = {parse_place(map, "--to", target)};
        const Stopwatch stopwatch;
        Sight sight = looking.make(picture.graph);
        const std::vector<FaceId> viewpoints = stands(picture);
        const std::vector<FaceId> seen = looking.seen_from(sight, viewpoints);
        const double seconds = stopwatch.seconds();

        Json results{{"visible", seen.size()}};
        const bool sees = picture.goals.empty() || std::ranges::binary_search(seen, picture.goals.front());
        if (!picture.goals.empty()) results["sees"] = sees;
        if (reporter.is_json()) results["faces"] = positions_json(map, seen);
        results["seconds"] = seconds;

        Shading shading{"in sight",
                        Numbers(map.face_count(), std::nan("")),
                        Shading::Scale::categories,
                        {"opaque", "clear"}};
        for (const FaceId face : seen) shading.values[face.index()] = sight.is_opaque(face) ? 0 : 1;
        picture.caption = detail::concat(seen.size(), seen.size() == 1 ? " face" : " faces", " in sight");
        if (is_given("--budget")) {
            shading.categories.emplace_back("within the budget");
            for (const FaceId face : viewpoints) {
                if (std::ranges::binary_search(seen, face)) shading.values[face.index()] = 2;
            }
            picture.caption +=
                detail::concat(" after a move within the budget of ", parse_amount("--budget", budget));
        }
        if (!picture.goals.empty())
            picture.caption +=
                detail::concat("; ", map.label(picture.goals.front()), sees ? " is seen" : " is not seen");
        picture.shading = std::move(shading);
        reporter.report(results, picture);
        return sees ? yes : no;
    }
};

}  // namespace

Action declare_sight(CLI::App& command) {
    return declare_map_command<SightCommand>(command);
}

}  // namespace wayfield::cli
