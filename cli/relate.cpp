#include <iostream>

#include <wayfield/relationships.hpp>

#include "map_arguments.hpp"
#include "terminal.hpp"

namespace wayfield::cli {
namespace {

struct RelateCommand {
    Tiling tiling = Tiling::square;
    Relationship relationship = Relationship::neighbors;
    std::string part;
    bool json = false;

    void declare(CLI::App& command) {
        add_choice<Tiling>(command, "--grid", tiling, "The endless tiling")->required();
        add_choice<Relationship>(command, "RELATIONSHIP", relationship, "What to look up")->required();
        command.add_option("PART", part, "A face, edge or vertex: U,V or U,V,LETTER")
            ->required()
            ->type_name("");
        command.add_flag("--json", json, "Print one JSON object");
    }

    [[nodiscard]] ExitStatus run() const {
        Json parts = Json::array();
        for (const Coordinate found : related(tiling, relationship, parse_coordinate(part))) {
            parts.push_back(to_string(found));
            if (!json) std::cout << to_string(found) << '\n';
        }
        if (json) std::cout << Json{{"parts", parts}} << '\n';
        return yes;
    }
};

}  // namespace

Action declare_relate(CLI::App& command) {
    auto relate = std::make_shared<RelateCommand>();
    relate->declare(command);
    return [relate] { return relate->run(); };
}

}  // namespace wayfield::cli
