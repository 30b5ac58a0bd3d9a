// Seeded sequences of calls to the C interface. Its argument is the number of sequences.
#include <cstddef>
#include <iostream>

#include "random_arguments.hpp"

namespace {

using wayfield::test::Arguments;

struct Call {
    std::string name;
    wayfield_status (*run)(Arguments&);
};

#include "calls.inc"

using Counts = std::map<std::string, int>;

bool run_sequence(unsigned seed, Counts& successes, std::map<wayfield_status, int>& statuses) {
    Arguments draw{seed};
    // Each leaves out some functions, or else the rules would soon be such that no graph takes them.
    std::vector<const Call*> chosen;
    for (const Call& call : calls) {
        const bool is_setter =
            call.name.starts_with("wayfield_rules") || call.name.starts_with("wayfield_edits") ||
            call.name.starts_with("wayfield_obstacles") || call.name.starts_with("wayfield_map");
        if (call.name.ends_with("create") || !is_setter || draw.one_in(4)) chosen.push_back(&call);
    }
    for (int step = 0; step < 3000; ++step) {
        const Call& call = *chosen[draw.below(chosen.size())];
        const wayfield_status status = call.run(draw);
        draw.end_call(status);
        ++statuses[status];
        if (status == WAYFIELD_OK) {
            ++successes[call.name];
        } else if (status == WAYFIELD_INTERNAL_ERROR || status == WAYFIELD_OUT_OF_MEMORY ||
                   *wayfield_error_message() == 0) {
            std::cerr << "seed " << seed << ", " << call.name << ": status " << status << ", "
                      << wayfield_error_message() << '\n';
            return false;
        }
    }
    return wayfield_use_job_system(0, nullptr, nullptr) == WAYFIELD_OK;
}

}  // namespace

int main(int argc, char** argv) try {
    const auto sequences = argc == 2 ? std::stoul(argv[1]) : 100;
    Counts successes;
    std::map<wayfield_status, int> statuses;
    bool is_clean = true;
    for (unsigned seed = 0; seed < sequences; ++seed) is_clean &= run_sequence(seed, successes, statuses);
    for (const auto& [status, count] : statuses)
        std::cout << "status " << status << ": " << count << " calls\n";
    for (const Call& call : calls) {
        // Only a map editor's file has places.
        if (successes.contains(call.name) || call.name == "wayfield_map_place") continue;
        std::cerr << call.name << " never succeeded, so little of it was tried\n";
        is_clean = false;
    }
    return is_clean ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
