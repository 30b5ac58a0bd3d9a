// What goes wrong is a status, and the host's threads and arithmetic change no answer.
#include <cfenv>
#ifdef __x86_64__
#include <xmmintrin.h>
#endif

#include "twins.hpp"

namespace wayfield::test {
namespace {

void fails(wayfield_status status, wayfield_status expected, const std::string& words) {
    CHECK(status == expected);
    CHECK_THAT(wayfield_error_message(), says(words));
}

/// Large enough for parallel work, at prices that must be rounded.
Owned<wayfield_graph> hilly_graph() {
    std::vector<double> prices(std::size_t{600} * 600);
    for (std::size_t face = 0; face < prices.size(); ++face)
        prices[face] = static_cast<double>(300 + face * 7919 % 1000) / 300;
    const Owned map{wayfield_map_free, wayfield_map_create, WAYFIELD_GRID_SQUARE8, 600, 600, nullptr};
    ok(wayfield_map_set_prices(map, prices.data(), prices.size()));
    return {wayfield_graph_free, wayfield_graph_create, map, nullptr};
}

constexpr wayfield_source middle{180300, 0};

std::vector<double> costs_on(const wayfield_graph* graph) {
    return list_from<double>(wayfield_field_costs, Owned{wayfield_field_free, wayfield_field_create, graph,
                                                         &middle, 1U, nullptr, nullptr, nullptr, nullptr});
}

}  // namespace

TEST_CASE("Each kind of error has its status and its message") {
    const Twins twins;
    wayfield_path path{};
    wayfield_path_options options = WAYFIELD_PATH_DEFAULTS;
    const auto find = [&](wayfield_finder* finder, uint32_t to) {
        return wayfield_finder_find(finder, 0, to, &options, nullptr, &path);
    };
    fails(find(nullptr, 1), WAYFIELD_INVALID_ARGUMENT, "null was given for the finder");
    fails(find(reinterpret_cast<wayfield_finder*>(static_cast<wayfield_map*>(twins.c_map)), 1),
          WAYFIELD_INVALID_ARGUMENT, "something else was given for the finder");
    ok(find(twins.c_finder, 2));

    std::array<uint32_t, 2> faces{99, 99};
    std::size_t count = 0;
    fails(wayfield_finder_faces(twins.c_finder, faces.data(), 2, &count), WAYFIELD_BUFFER_TOO_SMALL,
          "there are 3");
    CHECK(count == 3);
    CHECK(faces[0] == 99);
    fails(find(twins.c_finder, 48), WAYFIELD_BAD_INPUT, "no face 48");
    CHECK(list_from<uint32_t>(wayfield_finder_faces, twins.c_finder).empty());
    options.algorithm = 256;
    fails(find(twins.c_finder, 1), WAYFIELD_INVALID_ARGUMENT, "256 is no algorithm");
    options.size = 0;
    fails(find(twins.c_finder, 1), WAYFIELD_INVALID_ARGUMENT, "start from their defaults");
    options.size = sizeof options + 8;
    fails(find(twins.c_finder, 1), WAYFIELD_UNSUPPORTED, "a later Wayfield");

    const char* const row = ".T";
    const Owned wood{wayfield_map_free, wayfield_map_from_rows, WAYFIELD_GRID_SQUARE4, &row, 1U, nullptr};
    wayfield_graph* graph = twins.c_graph;
    fails(wayfield_graph_create(wood, nullptr, &graph), WAYFIELD_UNPRICED_TERRAIN, "T");
    CHECK(graph == nullptr);

    wayfield_audit audit{};
    const wayfield_progress stop = [](void*, double) { return 0; };
    fails(wayfield_graph_audit(twins.c_graph, "zero", nullptr, stop, nullptr, &audit), WAYFIELD_CANCELLED,
          "cancelled");
    const wayfield_estimate no_memory = [](void*, uint32_t, uint32_t) -> double { throw std::bad_alloc{}; };
    fails(wayfield_graph_audit_function(twins.c_graph, no_memory, nullptr, nullptr, nullptr, nullptr, &audit),
          WAYFIELD_OUT_OF_MEMORY, "out of memory");
    const wayfield_estimate wild = [](void*, uint32_t, uint32_t) -> double { throw 1; };
    fails(wayfield_graph_audit_function(twins.c_graph, wild, nullptr, nullptr, nullptr, nullptr, &audit),
          WAYFIELD_INTERNAL_ERROR, "threw");
}

TEST_CASE("A call with nowhere to put its result changes nothing") {
    const Twins twins;
    const Owned crowd{wayfield_crowd_free, wayfield_crowd_create, twins.c_graph, nullptr, 0U, 1U, nullptr};
    fails(wayfield_crowd_add(crowd, 0, 1, nullptr), WAYFIELD_INVALID_ARGUMENT, "result");
    CHECK(list_from<uint32_t>(wayfield_crowd_positions, crowd).empty());
}

TEST_CASE("A start that is refused leaves no earlier search to resume") {
    const Twins twins;
    const uint32_t goal = 47;
    ok(wayfield_finder_start(twins.c_finder, 0, &goal, 1, nullptr, nullptr));
    fails(wayfield_finder_start(twins.c_finder, 1, nullptr, 1, nullptr, nullptr), WAYFIELD_INVALID_ARGUMENT,
          "faces");
    wayfield_path path{};
    fails(wayfield_finder_resume(twins.c_finder, 1000, &path), WAYFIELD_BAD_INPUT, "no search");
}

TEST_CASE("A message that is too long ends between two characters") {
    const Twins twins;
    std::string name = GENERATE("", "x");
    for (int i = 0; i < 3000; ++i) name += "\xc3\xa9";
    std::size_t count = 0;
    CHECK(wayfield_map_place(twins.c_map, name.c_str(), nullptr, 0, &count) == WAYFIELD_BAD_INPUT);
    CHECK(std::string_view{wayfield_error_message()}.ends_with("\xc3\xa9"));
}

TEST_CASE("A host's job system does the parallel work from C, and may not skip any") {
    const auto graph = hilly_graph();
    const std::vector<double> expected = costs_on(graph);
    uint32_t most = 0;
    const wayfield_run_tasks backward = [](void* seen, wayfield_task task, void* work, uint32_t count) {
        *static_cast<uint32_t*>(seen) = std::max(*static_cast<uint32_t*>(seen), count);
        while (count > 0) task(work, --count);
    };
    ok(wayfield_use_job_system(3, backward, &most));
    CHECK((costs_on(graph) == expected));
    CHECK(most == 3);

    ok(wayfield_use_job_system(
        3, [](void*, wayfield_task, void*, uint32_t) {}, nullptr));
    wayfield_field* field = nullptr;
    fails(wayfield_field_create(graph, &middle, 1, nullptr, nullptr, nullptr, nullptr, &field),
          WAYFIELD_THREAD_FAILED, "before all its tasks were done");
    ok(wayfield_limit_threads(1));
    CHECK((costs_on(graph) == expected));
    ok(wayfield_limit_threads(0));
    ok(wayfield_use_job_system(0, nullptr, nullptr));
}

#ifdef FE_UPWARD
TEST_CASE("A host's way of rounding changes no answer, and is left as it was") {
    const Twins twins;
    const Owned walker{wayfield_walker_free, wayfield_walker_create, twins.c_graph};
    const auto length = [&] {
        return result_of<wayfield_walk>(wayfield_walker_walk_between, walker, 0U, 47U).length;
    };
    const double expected = length();
    const int mode = GENERATE(FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO);
    std::fesetround(mode);
    const double found = length();
    const int left = std::fegetround();
    std::fesetround(FE_TONEAREST);
    CHECK(found == expected);
    CHECK(left == mode);
}
#endif

#ifdef __x86_64__
TEST_CASE("A host that flushes subnormal numbers to 0, as fast math does, gets the same answers") {
    const Owned rules{wayfield_rules_free, wayfield_rules_create};
    const unsigned usual = _mm_getcsr();
    _mm_setcsr(usual | 0x8040U);
    const wayfield_status status = wayfield_rules_cost(rules, ".", -1e-320);
    const unsigned left = _mm_getcsr();
    _mm_setcsr(usual);
    CHECK(status == WAYFIELD_BAD_INPUT);
    CHECK((left & 0x8040U) == 0x8040U);
}
#endif

}  // namespace wayfield::test
