#include <wayfield/io/requirement.hpp>

#include "hints.hpp"
#include "map_arguments.hpp"

namespace wayfield::cli {
namespace {

struct CheckCommand : MapArguments {
    std::vector<std::string> maps;
    std::vector<std::string> texts;
    Json failures = Json::array();
    std::optional<Picture> picture;  // Of the first failure, or else of the last map.

    void declare_own(CLI::App& command) {
        command.add_option("MAP", maps, "The map files")->required()->type_name(input_file);
        command
            .add_option("--require", texts,
                        "'A reaches [every] B [within COST]', 'no traps [from A] [to B]', 'one region' or "
                        "'no chokepoint between A and B'; each may end with 'for TRAVELLER' (repeatable)")
            ->required()
            ->allow_extra_args(false)
            ->type_name("TEXT");
    }

    void check_map(const std::vector<Requirement>& requirements) {
        std::map<std::string, Reachability> by_traveller;
        for (std::size_t i = 0; i < requirements.size(); ++i) {
            const std::string& name = requirements[i].traveller();
            if (!by_traveller.contains(name))
                by_traveller.emplace(name, Reachability{compile(read(name)), {.takes_keys = false}});
            const Reachability& reachability = by_traveller.at(name);
            std::optional<Failure> failure =
                detail::blame(path, [&] { return requirements[i].check(reachability, terminal_progress()); });
            if (failure)
                failure->picture.title =
                    std::filesystem::path{path}.filename().string() + ": " + failure->reason;
            if (reporter.wants_picture() && failures.empty() && (failure || i == 0))
                picture = failure ? failure->picture : Picture{reachability.graph()};
            if (!failure) continue;
            failures.push_back({{"map", path},
                                {"requirement", texts[i]},
                                {"reason", failure->reason},
                                {"position", position_json(reachability.graph().map(), failure->face)}});
            if (!reporter.is_json())
                std::cout << path << ": fails '" << texts[i] << "': " << failure->reason << '\n';
        }
    }

    [[nodiscard]] ExitStatus run() {
        const std::vector<Requirement> requirements{texts.begin(), texts.end()};
        refuse_idle(std::ranges::none_of(requirements,
                                         [](const Requirement& each) { return each.traveller().empty(); }),
                    {"--traveller"}, "where every requirement names its own");
        reporter.check();
        std::vector<std::string> unchecked;
        for (const std::string& map : maps) {
            path = map;
            try {
                check_map(requirements);
            } catch (const Error& error) {
                // One bad map must not hide what is wrong with the others.
                if (maps.size() == 1) throw;
                std::cerr << "wayfield: " << with_hint(error) << '\n';
                unchecked.push_back(map);
            }
        }
        // Only now are all the inputs known, and a map that failed to open may have named others.
        if (picture && (unchecked.empty() || !std::filesystem::exists(reporter.picture_path())))
            reporter.draw(*picture);
        Json results{{"checks", (maps.size() - unchecked.size()) * texts.size()},
                     {"failed", failures.size()}};
        if (!unchecked.empty()) results["unchecked"] = unchecked;
        if (reporter.is_json()) results["failures"] = failures;
        reporter.print(results);
        if (!unchecked.empty()) return bad_input;
        return failures.empty() ? yes : no;
    }
};

}  // namespace

Action declare_check(CLI::App& command) {
    return declare_command_with_own_map<CheckCommand>(command);
}

}  // namespace wayfield::cli
