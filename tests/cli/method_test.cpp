#include <nlohmann/json.hpp>

#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("path and field name their method", "[cli]") {
    const Scratch scratch;
    scratch.write("plain.txt", "....\n....\n....\n....\n");
    scratch.write("priced.txt", "1911\n");
    const auto method_of = [&](const std::string& command) {
        return scratch.run(command + " --from 0,0 --json").json().at("method");
    };
    CHECK(method_of("path plain.txt --to 3,3") == "jps");
    CHECK(method_of("path plain.txt --to 3,3 --algorithm bfs") == "bfs");
    CHECK(method_of("path priced.txt --to 3,0") == "astar");
    CHECK(method_of("field plain.txt") == "sweeps");
    CHECK(method_of("field priced.txt") == "dijkstra");
}

}  // namespace
}  // namespace wayfield::test
