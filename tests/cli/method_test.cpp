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

TEST_CASE("path takes a factor, and states its bound", "[cli]") {
    const Scratch scratch;
    scratch.write("bog.txt", "131\n111\n");
    const std::string command = "path bog.txt --from 0,0 --to 2,0 --json";
    CHECK_FALSE(scratch.run(command).json().contains("bound"));
    CHECK(scratch.run(command + " --factor 3").json().at("bound") <= 3);
    CHECK(scratch.run(command + " --factor 3 --heuristic '3*exact'").json().at("bound").is_null());
    for (const char* const flags :
         {" --factor 0.5", " --factor nan", " --factor 2 --walk", " --factor 2 --fewest-bends"})
        CHECK(scratch.run(command + flags).status == 2);
}

}  // namespace
}  // namespace wayfield::test
