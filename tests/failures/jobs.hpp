#pragma once

#include <functional>
#include <string>
#include <vector>

#include "support/scratch.hpp"

namespace wayfield::test {

struct Job {
    std::string name;
    /// Gives a digest of its answer. Those that write give nothing, and write the file `name`.
    std::function<double()> run;
};

/// One for each entry point that runs in parallel.
std::vector<Job> parallel_jobs(const Scratch& scratch);

}  // namespace wayfield::test
